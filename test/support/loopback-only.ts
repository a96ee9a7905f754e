import { execFile } from 'node:child_process';
import { accessSync, constants, symlinkSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join } from 'node:path';

export interface LoopbackOptions {
  cwd: string;
  /** All that the command sees: nothing is inherited. */
  env: Record<string, string>;
  input?: string;
  signal?: AbortSignal;
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function locate(name: string): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  const found = folders.map((folder) => join(folder, name)).find(isProgram);
  if (!found) throw new Error(`"${name}" is not installed. Run scripts/install-coding-agents.sh FOLDER.`);
  return found;
}

/** Fills a folder with links to this Node and the named programs, for a PATH that finds nothing else. */
export function linkPrograms(folder: string, names: readonly string[]): string {
  symlinkSync(process.execPath, join(folder, 'node'));
  for (const name of names) symlinkSync(locate(name), join(folder, name));
  return folder;
}

/** For a script that must never run with a way out. */
export function assertLoopbackOnly(): void {
  const others = Object.keys(networkInterfaces()).filter((name) => name !== 'lo');
  if (others.length > 0) throw new Error(`Expected only loopback, but found ${others.join(', ')}.`);
}

/**
 * Runs a command in a new network namespace that has only loopback, on Linux. It cannot reach this
 * process's servers either, so it must start its own. Where no namespace can be made, it is not run.
 */
export function runLoopbackOnly(
  command: readonly string[],
  { input = '', ...options }: LoopbackOptions,
): Promise<{ exitCode: number; stdout: string; stderr: string }> {
  const namespace = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const args = [
    ...namespace,
    locate('sh'),
    '-c',
    '"$0" link set lo up && exec "$@"',
    locate('ip'),
    ...command,
  ];
  return new Promise((resolve, reject) => {
    const child = execFile(
      locate('unshare'),
      args,
      { ...options, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => {
        const exitCode = error ? error.code : 0;
        if (typeof exitCode === 'number') resolve({ exitCode, stdout, stderr });
        else reject(error);
      },
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
