// The root of the bundle.

import nodeModule from 'node:module';

import { main } from './cli/main.js';

export * from './index.js';

export async function startCli(): Promise<void> {
  // From Node 22, this keeps compiled code for the next start. The action starts only once.
  (nodeModule as { enableCompileCache?: () => void }).enableCompileCache?.();
  await main();
}

export async function startAction(): Promise<void> {
  // It alone needs GitHub's packages, which are heavy.
  const action = await import('./action/main.js');
  await action.main();
}
