// Gates rewordings and breaking edits on the model that OPENAI_BASE_URL and OPENAI_API_KEY reach, and
// reports whatever comes of them. Only an ERROR makes it exit non-zero.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import picomatch from 'picomatch';
import type { Report } from '../../src/schema/report.js';
import { createRepository, type Files, openPullRequest } from '../speed/repository.js';
import { EDITS, type Edit } from './edits.js';
import { COLUMNS, casesOf, casesToSettle, cellsOf } from './row.js';
import { BASELINE, configFile, filesWith } from './shop.js';

const BUILT_CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Give a whole number.');
  return Number(value);
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const options = new Command('npm run bench:edits --')
  .requiredOption('--model <name>', 'the model under test')
  .option('--only <glob>', 'gate only the edits whose name matches', '*')
  .option('--settle <n>', 'fresh trials a side for each case of a surprise; 0 for none', wholeNumber, 20)
  .option('--cache-dir <dir>', "keep the gate's trials here, so that another run resumes")
  .option('--concurrency <n>', 'trials to run at once', '4')
  .option('--cli <file>', 'the built command line', BUILT_CLI)
  .parse()
  .opts<{
    model: string;
    only: string;
    settle: number;
    cacheDir?: string;
    concurrency: string;
    cli: string;
  }>();

const edits = EDITS.filter(({ name }) => options.only !== '' && picomatch.isMatch(name, options.only));
if (edits.length === 0)
  refuse(`No edit matches "${options.only}". The edits are ${EDITS.map(({ name }) => name).join(', ')}.`);
if (!existsSync(options.cli)) refuse(`${options.cli} does not exist. Run \`npm run bundle\`.`);

const scratch = mkdtempSync(join(tmpdir(), 'stepgate-edits-'));
const repository = join(scratch, 'shop');
const cache = resolve(options.cacheDir ?? join(scratch, 'cache'));
const exiting = new AbortController();
process.on('exit', () => {
  exiting.abort();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});
for (const name of ['SIGINT', 'SIGTERM'] as const)
  process.on(name, () => process.exit(128 + constants.signals[name]));

/** Commits the files on a new branch and runs stepgate there. A run that stops early ends the benchmark. */
async function runOn(branch: string, files: Files, flags: readonly string[]): Promise<Report> {
  openPullRequest(repository, branch, files);
  const { cli, model, concurrency } = options;
  const args = [resolve(cli), 'run', '--json', '--model', model, '--concurrency', concurrency, ...flags];
  const child = spawn(process.execPath, args, {
    cwd: repository,
    stdio: ['ignore', 'pipe', 'inherit'],
    signal: exiting.signal,
  });
  const printed = await text(child.stdout);
  if (printed === '') refuse(`${branch}: stepgate printed no report.`);
  const report: Report = JSON.parse(printed);
  if (report.stop) refuse(`${branch}: ${report.stop.message}`);
  // FAIL outranks ERROR, so the verdict alone may hide a case that was not evaluated.
  if (report.verdict === 'ERROR' || casesOf(report).some(({ status }) => status === 'error')) {
    console.error(`${branch}: ${report.reasons.join(' ')}`);
    process.exitCode = 2;
  }
  return report;
}

/** Each side runs alone and past the cache, so these trials owe nothing to the gate's. */
async function settle(edit: Edit, glob: string): Promise<string[][]> {
  const flags = ['--base', 'none', '--no-cache', '--case', glob];
  const countsOn = async (side: string, files: Files): Promise<Map<string, string>> => {
    const report = await runOn(`${edit.name}-${side}`, { ...files, ...configFile(options.settle) }, flags);
    return new Map(casesOf(report).map(({ name, head }) => [name, `${head.passed}/${head.trials}`]));
  };
  const base = await countsOn('baseline', BASELINE);
  const head = await countsOn('head', filesWith(edit));
  return [...base].map(([name, counts]) => [edit.name, name, counts, head.get(name) ?? '']);
}

const printRow = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`);

function printHeader(columns: readonly string[]): void {
  console.log();
  printRow(columns);
  printRow(columns.map(() => '-'));
}

createRepository(repository, BASELINE);
printHeader(COLUMNS);
const surprises = new Map<Edit, string>();
for (const edit of edits) {
  const report = await runOn(edit.name, filesWith(edit), ['--base', 'main', '--cache-dir', cache]);
  printRow(cellsOf(edit, report));
  const glob = casesToSettle(edit, report);
  if (glob !== undefined && report.verdict !== 'ERROR') surprises.set(edit, glob);
}

if (options.settle > 0 && surprises.size > 0) {
  printHeader(['Surprise', 'Case', 'Baseline passes', 'Head passes']);
  for (const [edit, glob] of surprises) (await settle(edit, glob)).forEach(printRow);
}
