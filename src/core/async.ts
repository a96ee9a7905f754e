import { setMaxListeners } from 'node:events';
import { StopError } from './errors.js';

/** A controller that any number of requests may listen to. It aborts when `outer` does, until released. */
export function followInterruption(outer: AbortSignal | undefined): {
  controller: AbortController;
  release(): void;
} {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const interrupt = (): void => controller.abort(new StopError('interrupted', 'The run was interrupted.'));
  if (outer?.aborted) interrupt();
  outer?.addEventListener('abort', interrupt);
  return { controller, release: () => outer?.removeEventListener('abort', interrupt) };
}
