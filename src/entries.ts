// The root of the bundle. Each entry loads only its own code.

import nodeModule from 'node:module';

export * from './index.js';

export async function startCli(): Promise<void> {
  // From Node 22, this keeps compiled code for the next start. The action starts only once.
  (nodeModule as { enableCompileCache?: () => void }).enableCompileCache?.();
  const { main } = await import('./cli/main.js');
  await main();
}

export async function startAction(): Promise<void> {
  const { main } = await import('./action/main.js');
  await main();
}
