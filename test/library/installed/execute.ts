import { execFile } from 'node:child_process';
import { GIT_ENV, scratchFolder } from '../../support/repository.js';

/** Runs a program with a scratch home, and no variables but git's and those given. */
export function execute([program, ...args]: string[], cwd: string, variables: Record<string, string> = {}) {
  const env = { ...GIT_ENV, HOME: scratchFolder(), ...variables };
  return new Promise<{ exitCode: unknown; stdout: string; log: string }>((resolve) => {
    execFile(program!, args, { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ exitCode: error ? (error.code ?? error.signal) : 0, stdout, log: stdout + stderr }),
    );
  });
}
