import { callsModelDirectly } from '../suite/suite.js';
import type { Host, HostTrial, Session } from './host.js';
import { ReportedFailure } from './transcripts/transcript.js';

/**
 * Opens a host's session. An agent that calls a model by itself is charged after each turn for what it
 * reports, and is neither started nor sent a message once the budget is gone.
 */
export async function openWithinBudget(host: Host, trial: HostTrial): Promise<Session> {
  const { target, model, context } = trial;
  if (!callsModelDirectly(target.spec.host)) return host.open(trial, target.spec.host);
  const { client } = context;
  client.checkBudget(model);
  const session = await host.open(trial, target.spec.host);
  return {
    async send(input, soFar) {
      client.checkBudget(model);
      const result = await session.send(input, soFar).catch((error: unknown) => {
        if (error instanceof ReportedFailure) client.charge(error.use, model);
        throw error;
      });
      client.charge(result, model);
      return result;
    },
    finish: (trace) => session.finish?.(trace) ?? trace,
  };
}
