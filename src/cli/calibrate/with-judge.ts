import { setMaxListeners } from 'node:events';
import { StopError } from '../../core/errors.js';
import type { Judging } from '../../gate/calibration/rejudge.js';
import { createModelClient } from '../../model/client.js';
import type { Policy } from '../../suite/config.js';
import { endpointOf } from '../environment.js';
import type { Io } from '../io.js';

const CONCURRENCY = 4;

/** Lends a model client for judging outside a run, and closes it after. */
export async function withJudge<T>(
  { budget, gate }: Policy,
  io: Io,
  use: (judging: Judging) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const interrupt = (): void => controller.abort(new StopError('interrupted', 'The run was interrupted.'));
  if (io.signal.aborted) interrupt();
  io.signal.addEventListener('abort', interrupt);
  const model = createModelClient({
    endpoint: endpointOf(io),
    budget,
    concurrency: CONCURRENCY,
    env: io.env,
    signal,
  });
  try {
    return await use({ model, threshold: gate.threshold });
  } finally {
    io.signal.removeEventListener('abort', interrupt);
    model.close();
  }
}
