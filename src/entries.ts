// The root of the bundle. Each entry loads only its own code, and the heavy packages that this needs.

import nodeModule from 'node:module';

export * from './index.js';

export async function startCli(): Promise<void> {
  // From Node 22, this keeps compiled code for the next start. The action starts only once.
  (nodeModule as { enableCompileCache?: () => void }).enableCompileCache?.();
  const cli = await import('./cli/main.js');
  await cli.main();
}

export async function startAction(): Promise<void> {
  const action = await import('./action/main.js');
  await action.main();
}
