import type { Judging } from '../analyses/calibration/rejudge.js';
import { followInterruption } from '../core/async.js';
import { createModelClient } from '../model/client.js';
import { REGISTRY } from '../registry.js';
import type { Policy } from '../suite/config.js';
import { endpointOf, type Io } from './io.js';

const CONCURRENCY = 4;

/** Lends a model client for judging outside a run, and closes it after. */
export async function withJudge<T>(
  { budget, gate }: Policy,
  io: Io,
  use: (judging: Judging) => Promise<T>,
): Promise<T> {
  const { controller, release } = followInterruption(io.signal);
  const model = createModelClient({
    providers: REGISTRY.providers,
    endpoint: endpointOf(io),
    budget,
    concurrency: CONCURRENCY,
    env: io.env,
    signal: controller.signal,
  });
  try {
    return await use({ model, threshold: gate.threshold });
  } finally {
    release();
    model.close();
  }
}
