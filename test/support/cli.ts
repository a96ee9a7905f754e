import { Readable } from 'node:stream';
import { stringify } from 'yaml';
import { runCli } from '../../src/cli/main.js';
import type { Report } from '../../src/schema/report.js';
import { type Script, startModelServer } from './model-server.js';
import { createRepository, type Files, GIT_ENV, scratchFolder } from './repository.js';

export interface CliOptions {
  env?: Record<string, string | undefined>;
  stdin?: string;
  signal?: AbortSignal;
  isTTY?: boolean;
}

/** Runs a command line in this process, with no variables but git's and those given. */
export async function cli(cwd: string, args: string[], options: CliOptions = {}) {
  const printed = { stdout: '', stderr: '' };
  const output = (name: keyof typeof printed) => ({
    isTTY: options.isTTY,
    write: (text: string) => {
      printed[name] += text;
    },
  });
  const exitCode = await runCli(args, {
    cwd,
    env: { ...GIT_ENV, HOME: scratchFolder(), ...options.env },
    stdout: output('stdout'),
    stderr: output('stderr'),
    stdin: Readable.from([options.stdin ?? '']),
    signal: options.signal ?? new AbortController().signal,
  });
  return { exitCode, ...printed };
}

export const yaml = (value: unknown) => stringify(value, { aliasDuplicateObjects: false });

/**
 * A repository with these files on `main`, and a scripted model (a test double). Edit it with
 * `write`, then `run` gates the working tree. Each run starts with an empty cache unless given --cache-dir.
 */
export async function createGate(files: Files, script: Script) {
  const repository = createRepository(files);
  const model = await startModelServer(script);
  const command = (args: string[], options: CliOptions = {}) =>
    cli(repository.root, args, { ...options, env: { OPENAI_BASE_URL: model.url, ...options.env } });
  async function run(args: string[] = [], options: CliOptions = {}) {
    const before = model.requests.length;
    const result = await command(['run', '--json', ...args], options);
    const report: Report = JSON.parse(result.stdout);
    const cases = report.targets.flatMap((target) => target.cases);
    return {
      ...result,
      report,
      requests: model.requests.slice(before),
      cases: Object.fromEntries(cases.map((item) => [item.name, item])),
      statuses: Object.fromEntries(cases.map((item) => [item.name, item.status])),
    };
  }
  return { ...repository, model, command, run };
}
