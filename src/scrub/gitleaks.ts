import { execFile } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { StepgateError } from '../core/errors.js';
import { isObject, parseJson } from '../core/json.js';
import { type Finding, occurrences } from './finding.js';

const TIMEOUT_SECONDS = 120;
/** Blank lines are where gitleaks prefers to split its input, and no assignment reaches over the mark. */
const SEPARATOR = '\n\n#\n\n';
/** gitleaks skips input whose first bytes look like a PDF or an archive. */
const PREAMBLE = '\n'.repeat(1024);
// `detect --pipe` also works in the older versions that Debian ships, unlike `stdin`.
const ARGUMENTS = 'detect --pipe --no-banner --exit-code 0 --report-format json --report-path -'.split(' ');

interface Leak {
  Match: string;
  Secret: string;
}

/** A relative entry of PATH is passed over, since it would run a file of the pull request. */
export function locateGitleaks(path = ''): string | undefined {
  const name = process.platform === 'win32' ? 'gitleaks.exe' : 'gitleaks';
  const files = path.split(delimiter).flatMap((folder) => (isAbsolute(folder) ? join(folder, name) : []));
  return files.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return statSync(file).isFile();
    } catch {
      return false;
    }
  });
}

/** Never quotes what gitleaks printed, which may hold the scanned text. */
function failure(what: string): StepgateError {
  return new StepgateError(`gitleaks ${what}. Repair it, or take it off PATH to scrub without it.`);
}

function run(program: string, cwd: string, input: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: {}, timeout: TIMEOUT_SECONDS * 1000, maxBuffer: 2 ** 28 };
    const child = execFile(program, ARGUMENTS, options, (error, stdout) => {
      if (!error) resolve(stdout);
      else if (error.killed) reject(failure(`did not finish in ${TIMEOUT_SECONDS} s`));
      else reject(failure(`failed (${error.signal ?? `exit code ${error.code}`})`));
    });
    // A program that stops reading is judged by its exit code and its report.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** In an empty folder and environment, so that no configuration or ignore file applies. */
async function leaksIn(program: string, input: string): Promise<Leak[]> {
  const folder = await mkdtemp(join(tmpdir(), 'stepgate-gitleaks-'));
  try {
    const printed = await run(program, folder, input);
    // Older versions take `-` for the name of a file.
    const report: unknown = parseJson(await readFile(join(folder, '-'), 'utf8').catch(() => printed));
    const isLeak = (item: unknown): boolean =>
      isObject(item) && typeof item.Match === 'string' && typeof item.Secret === 'string';
    if (!Array.isArray(report) || !report.every(isLeak)) throw failure('gave no readable report');
    return report;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Scans all the texts in one process, and gives each one's findings. */
export async function findWithGitleaks(program: string, texts: readonly string[]): Promise<Finding[][]> {
  const shown = texts.map((text) => text.replaceAll('gitleaks:allow', 'gitleaks allow'));
  const reported = await leaksIn(program, PREAMBLE + [...new Set(shown)].join(SEPARATOR) + SEPARATOR);
  const leaks = [...new Map(reported.map((leak) => [leak.Match, leak])).values()].map(
    ({ Match, Secret }) => ({
      // Tied to its context, a finding does not depend on what else was in the batch.
      context: Match.includes(SEPARATOR) ? Secret : Match.trim(),
      secret: Secret,
    }),
  );
  return shown.map((text) =>
    leaks
      .filter(({ context }) => text.includes(context))
      .flatMap(({ secret }) => occurrences(text, secret))
      .map((span) => ({ ...span, kind: 'secret', byContext: true })),
  );
}
