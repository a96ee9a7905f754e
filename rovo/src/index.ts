// The functions that manifest.yml names. Imports have no extension, because Forge's bundler resolves them.
import { type Outcome, read, start } from './evaluation';

/** Rovo's model writes the payload, so it chooses the ref and nothing else. */
export function startEvaluation(payload?: { ref?: unknown }): Promise<Outcome> {
  return start(process.env, payload?.ref);
}

export function getEvaluation(payload?: { requestId?: unknown }): Promise<Outcome> {
  return read(process.env, payload?.requestId);
}
