// What the recorder does with a released build and the test does with today's, so that both do the same.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, GIT_ENV, writeFiles } from '../support/repository.js';

export interface Scenario {
  base: Files;
  /** Laid over the base, in the working tree. */
  head: Files;
  /** The command and its arguments. The default is `run --all`. */
  args?: string[];
  /** Commits the head on a branch. */
  isCommitted?: boolean;
  /** Where the command runs, from the repository root. */
  directory?: string;
  /** Where the recording lies, from the repository root. The default is outside the repository. */
  recordingFolder?: string;
  /** Pins the terminal text and the rendered files too. */
  isRendered?: boolean;
}

export type Cli = (
  cwd: string,
  args: string[],
  options: { env: Record<string, string>; stdin?: string },
) => Promise<{ exitCode: number; stdout: string; stderr: string }>;

/** A build, an empty folder to work in, and the address of a model. */
export interface Bench {
  cli: Cli;
  folder: string;
  url: string;
}

export const CALIBRATION_FILE = 'stepgate.calibration.json';

const DATE = '2026-01-01T00:00:00Z';
const UNPINNED_FILES = ['.gitignore', 'report.html', 'report.json'];

/** The dates are fixed, so the commits have the same ids each time. */
function buildRepository(root: string, { base, head, isCommitted }: Scenario) {
  const env = { ...GIT_ENV, GIT_AUTHOR_DATE: DATE, GIT_COMMITTER_DATE: DATE };
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, env, stdio: 'pipe' });
  const commit = (message: string) => {
    git('add', '--all');
    git('commit', '--quiet', '--message', message);
  };
  writeFiles(root, base);
  git('init', '--quiet', '--initial-branch=main');
  commit('Start');
  writeFiles(root, head);
  if (!isCommitted) return;
  git('switch', '--quiet', '--create', 'edit');
  commit('Edit');
}

export function linkProgram(bin: string, name: string) {
  const path = execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
  symlinkSync(path, join(bin, name));
}

/** The scenario's repository, and a way to run commands in it with only git on PATH. */
export function openScenario({ cli, folder, url }: Bench, scenario: Scenario) {
  const root = join(folder, 'repository');
  const bin = join(folder, 'bin');
  buildRepository(root, scenario);
  mkdirSync(bin);
  linkProgram(bin, 'git');
  const env = { PATH: bin, OPENAI_BASE_URL: url, ANTHROPIC_BASE_URL: url };
  const command = (args: string[], stdin?: string) =>
    cli(join(root, scenario.directory ?? ''), args, { env, stdin });
  return {
    root,
    bin,
    command,
    recording: scenario.recordingFolder ? join(root, scenario.recordingFolder) : join(folder, 'recording'),
    gate: (args: string[]) => command([...(scenario.args ?? ['run', '--all']), '--no-cache', ...args]),
  };
}

export function readFolder(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export function writeJsonFiles(folder: string, values: Record<string, unknown>) {
  const files = Object.entries(values).map(([path, value]) => [path, `${JSON.stringify(value, null, 2)}\n`]);
  writeFiles(folder, Object.fromEntries(files));
}

/** Only the run's own date and duration vary. A trial's duration comes from the recording, and stays. */
export function steadyReport(json: string) {
  const report = JSON.parse(json);
  return { ...report, createdAt: DATE, usage: { ...report.usage, seconds: 0 } };
}

function steadyText(text: string): string {
  return text
    .replace(/(model requests? · .*) · (?:\d+ min )?[\d.]+ s$/gm, '$1 · (time)')
    .replace(/(<testsuites [^>]*time=")[\d.]+/, '$1(time)')
    .replace(/\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d)?/g, '(date)');
}

function renderedIn(folder: string): Record<string, string> {
  const files = Object.entries(readFolder(folder)).filter(([path]) => !UNPINNED_FILES.includes(path));
  return Object.fromEntries(files.map(([path, text]) => [path, steadyText(text)]));
}

export async function replay(bench: Bench, scenario: Scenario, trials: Record<string, unknown>) {
  const { gate, recording } = openScenario(bench, scenario);
  writeJsonFiles(recording, trials);
  const { exitCode, stdout } = await gate(['--replay', recording, '--json']);
  const result = { exitCode, report: steadyReport(stdout) };
  if (!scenario.isRendered) return result;
  const out = join(bench.folder, 'out');
  const terminal = await gate(['--replay', recording, '--out', out]);
  return { ...result, terminal: steadyText(terminal.stdout), files: renderedIn(out) };
}

export async function merge({ cli, folder }: Bench, shards: unknown[]) {
  const [source, out] = [join(folder, 'shards'), join(folder, 'out')];
  writeJsonFiles(source, Object.fromEntries(shards.map((shard, index) => [`${index}/report.json`, shard])));
  const { exitCode, stdout } = await cli(folder, ['merge', source, '--json', '--out', out], { env: {} });
  return { exitCode, report: steadyReport(stdout), files: renderedIn(out) };
}

export async function checkMarks(bench: Bench, scenario: Scenario, marks: unknown) {
  const { root, command } = openScenario(bench, scenario);
  writeJsonFiles(root, { [CALIBRATION_FILE]: marks });
  const { exitCode, stdout } = await command(['calibrate', '--check', '--json']);
  return { exitCode, summary: JSON.parse(stdout) };
}

/** Requests that were sent at once arrive in any order. */
export function inOrder(bodies: unknown[]): unknown[] {
  const lastMessage = (body: any) =>
    JSON.stringify([body.model, (body.messages ?? body.input).at(-1).content]);
  return bodies.toSorted((a, b) => (lastMessage(a) < lastMessage(b) ? -1 : 1));
}
