import { allowHeapTuning } from '../core/heap.js';
import { runCli } from './program.js';

export async function main(): Promise<void> {
  allowHeapTuning();
  const interruption = new AbortController();
  // The first signal lets the run write what it has. A second one finds no listener and ends it.
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
  // A reader that closes the pipe early, as `head` does, must not change the exit code.
  process.stdout.on('error', () => {});
  // Should the event loop drain before there is a verdict, that must not read as a pass.
  process.exitCode = 2;
  process.exitCode = await runCli(process.argv.slice(2), {
    cwd: process.cwd(),
    env: process.env,
    stdout: process.stdout,
    stderr: process.stderr,
    get stdin() {
      return process.stdin;
    },
    signal: interruption.signal,
  });
}
