// Runs eval files of the `turns` dialect through Timbal 1.3's own engine and through stepgate, and
// compares the results. Exits 1 on a pass or fail that differs and that docs/timbal-host.md does not list.
// Usage: tsx scripts/compare-timbal.ts FIXTURES TOOLS [SCRIPT...]
import { execFile } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { isDeepStrictEqual, promisify } from 'node:util';
import { parse, stringify } from 'yaml';
import { runCli } from '../src/cli/main.js';
import type { Report } from '../src/schema/report.js';
import { type Script, startEndpoint } from '../test/integration/timbal-endpoint.js';
import { SCRIPTS } from './compare-timbal.model.js';

type Failure = Record<string, unknown> & { test_path: string };
type Summary = Record<string, unknown> & { tests_failed: Failure[] };
type Env = Record<string, string>;

const exec = promisify(execFile);

/** Tracebacks name the agent's folder, which differs between the two. */
function readSummary(folder: string): Summary {
  const text = readFileSync(join(folder, 'summary.json'), 'utf8');
  return JSON.parse(text.replace(/File \\"[^"]*agent\.py/g, 'File agent.py'));
}

async function runTheirs(cwd: string, env: Env): Promise<Summary> {
  const args = ['-m', 'timbal.eval', '--fqn', 'agent.py::agent', '--tests', '.'];
  await exec('python', args, { cwd, env, maxBuffer: 2 ** 28 });
  const summary = readSummary(cwd);
  rmSync(join(cwd, 'summary.json'));
  return summary;
}

async function runOurs(
  cwd: string,
  files: string[],
  env: Env,
): Promise<{ summary: Summary; report: Report }> {
  // The scripts are not random, so one trial tells all.
  const suites = files.map((cases) => ({ cases, host: { timbal: 'agent.py::agent' } }));
  const config = { gate: { max_trials: 1, screen_trials: 1 }, suites };
  writeFileSync(join(cwd, 'stepgate.yaml'), stringify(config));
  await exec('git', ['init', '-q'], { cwd, env });
  await exec(
    'git',
    ['-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '--allow-empty', '-qm', 'Start'],
    { cwd, env },
  );
  const out = join(cwd, 'out');
  await runCli(['run', '--base', 'none', '--no-cache', '--concurrency', '2', '--out', out], {
    cwd,
    env,
    stdout: { write() {} },
    stderr: process.stderr,
    stdin: Readable.from([]),
    signal: new AbortController().signal,
  });
  return { summary: readSummary(out), report: JSON.parse(readFileSync(join(out, 'report.json'), 'utf8')) };
}

async function runBoth(fixtures: string, files: string[], bin: string, script: Script) {
  const cwd = mkdtempSync(join(tmpdir(), 'compare-timbal-'));
  const endpoint = await startEndpoint(script);
  try {
    for (const file of files) copyFileSync(join(fixtures, file), join(cwd, file));
    copyFileSync(new URL('compare-timbal.py', import.meta.url), join(cwd, 'agent.py'));
    writeFileSync(join(cwd, 'math_question.md'), 'What do two and two make?\n');
    const PATH = [bin, process.env.PATH].join(delimiter);
    const env = { PATH, HOME: cwd, OPENAI_BASE_URL: endpoint.url, OPENAI_API_KEY: 'made-up-key' };
    return { theirs: await runTheirs(cwd, env), ...(await runOurs(cwd, files, env)) };
  } finally {
    endpoint.close();
    rmSync(cwd, { recursive: true });
  }
}

function testNames(path: string): string[] {
  const root = parse(readFileSync(path, 'utf8'));
  return (root.tests ?? root).map(({ name }: { name: string }) => name);
}

/** Prints each field that differs, apart from the list of failures, which is compared test by test. */
function printFields(where: string, theirs: Record<string, unknown>, ours: Record<string, unknown>): void {
  const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 300);
  for (const [key, value] of Object.entries(theirs)) {
    if (key === 'tests_failed' || isDeepStrictEqual(value, ours[key])) continue;
    console.log(`  field ${where} ${key}: Timbal ${shown(value)}, stepgate ${shown(ours[key])}`);
  }
}

const [fixtures, tools, ...chosen] = process.argv.slice(2);
const bin = resolve(tools ?? '', 'timbal1/bin');
const files =
  fixtures && existsSync(fixtures) ? readdirSync(fixtures).filter((name) => /^eval.*\.yaml$/.test(name)) : [];
const scripts = Object.entries(SCRIPTS).filter(([name]) => chosen.length === 0 || chosen.includes(name));
if (!fixtures || files.length === 0 || scripts.length === 0 || !existsSync(bin)) {
  console.error('Usage: compare-timbal.ts FIXTURES TOOLS [SCRIPT...]');
  console.error(
    `FIXTURES holds eval*.yaml, install-timbal.sh fills TOOLS, and the scripts are ${Object.keys(SCRIPTS).join(', ')}.`,
  );
  process.exit(2);
}
const docs = readFileSync(new URL('../docs/timbal-host.md', import.meta.url), 'utf8');

for (const [scriptName, script] of scripts) {
  const counts = { 'both pass': 0, 'both fail': 0, listed: 0, unlisted: 0 };
  const { theirs, summary, report } = await runBoth(fixtures, files, bin, script);
  const cases = report.targets.flatMap((target) => target.cases);
  if (report.verdict === 'ERROR') console.log(`  error ${report.reasons.join(' ')}`);
  printFields('totals', theirs, summary);
  for (const file of files) {
    for (const name of testNames(join(fixtures, file))) {
      const id = `${file}::${name}`;
      const [their, our] = [theirs, summary].map(({ tests_failed }) =>
        tests_failed.find((test) => test.test_path === id),
      );
      const isEvaluated = cases.some(
        (item) => item.suite === file && item.name === name && item.status !== 'error',
      );
      const expected = their ? 'fail' : 'pass';
      const actual = isEvaluated ? (our ? 'fail' : 'pass') : 'not evaluated';
      if (their && our) printFields(id, their, our);
      if (actual === expected) {
        counts[`both ${expected}`] += 1;
        continue;
      }
      const kind = docs.includes(`| \`${id}\` | ${expected} | ${actual} |`) ? 'listed' : 'unlisted';
      counts[kind] += 1;
      console.log(`  ${kind} ${id}: Timbal ${expected}, stepgate ${actual}`);
    }
  }
  console.log(
    `${scriptName}: ${Object.entries(counts)
      .map(([name, total]) => `${total} ${name}`)
      .join(', ')}`,
  );
  if (counts.unlisted > 0) process.exitCode = 1;
}
