// The root of the bundle. Each entry loads only its own code.

export * from './index.js';

export async function startCli(): Promise<void> {
  const { main } = await import('./cli/main.js');
  await main();
}

export async function startAction(): Promise<void> {
  const { main } = await import('./action/main.js');
  await main();
}
