import type { Trace } from '../../schema/trace.js';
import type { TrialRequest } from '../host.js';

/** The trace, on any host, of a skill or agent that should answer to `/name` and has no wrapper. */
export function missingEntry({ target, settings }: TrialRequest): Trace | undefined {
  if (settings.surface !== 'slash' || target.command || !(target.skills || target.agent)) return undefined;
  const message = `Typing /${target.name} does nothing, because there is no commands/${target.name}.md. Add that wrapper, or change "surface".`;
  const usage = { inputTokens: 0, outputTokens: 0 };
  return { turns: [], skills: [], usage, seconds: 0, halt: { kind: 'no-entry', message } };
}
