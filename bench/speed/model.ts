import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export interface Counts {
  requests: number;
  /** How many different openings, of tools and first message, the requests had. */
  starts: number;
}

export interface LoopbackModel {
  url: string;
  /** Since the last call. */
  takeCounts(): Promise<Counts>;
}

/** Serves the scripted model from a process of its own while `use` runs. */
export async function withModel<T>(latencyMs: number, use: (model: LoopbackModel) => Promise<T>): Promise<T> {
  const script = fileURLToPath(new URL('model-server.mjs', import.meta.url));
  const server = spawn(process.execPath, [script, String(latencyMs)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [port] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const url = `http://127.0.0.1:${Number(port)}/v1`;
    return await use({ url, takeCounts: async () => (await (await fetch(url)).json()) as Counts });
  } finally {
    server.kill();
  }
}
