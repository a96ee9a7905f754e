import { SimulatorError, TrialError } from '../../core/errors.js';
import type { Turn } from '../../schema/trace.js';
import type { CaseSpec, UserSpec } from '../../suite/suite.js';
import type { HostTrial } from '../host.js';
import { filledHistory, fillVariables } from '../variables.js';
import { type Line, readUserMessage, simulatorMessages, type UserMessage } from './protocol.js';
import { type User, writtenMessages } from './user.js';

/** For one message. Asking again is far cheaper than running the trial again. */
const ATTEMPTS = 2;
const QUOTED_CHARACTERS = 200;

/** What was said, without system messages, calls and their results. */
function linesOf(caseSpec: CaseSpec, sent: readonly string[], turns: readonly Turn[]): Line[] {
  const earlier = filledHistory(caseSpec).flatMap(({ role, content: text }): Line[] => {
    if (role === 'user') return [{ speaker: 'User', text }];
    return role === 'assistant' && text !== '' ? [{ speaker: 'Agent', text }] : [];
  });
  // A turn's own input will not do, since a host may have expanded it with the target's text.
  const live = turns.flatMap(({ output }, index): Line[] => [
    { speaker: 'User', text: sent[index] ?? '' },
    { speaker: 'Agent', text: output },
  ]);
  return [...earlier, ...live];
}

async function askSimulator(
  { simulator, context }: HostTrial,
  goal: string,
  lines: readonly Line[],
): Promise<UserMessage> {
  if (!simulator)
    throw new TrialError('No model is named to play the user. Set "simulator" in stepgate.yaml.', false);
  let fault: string | undefined;
  let content = '';
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const messages = simulatorMessages(goal, lines, fault);
    const reply = await context.client.complete({ model: simulator, messages, signal: context.signal });
    const read = readUserMessage(reply);
    if (!('fault' in read)) return read;
    fault = read.fault;
    content = reply.message.content.trim();
  }
  // Quoted whole or not at all, since the scrubber may not know part of a secret.
  const quote = content !== '' && content.length <= QUOTED_CHARACTERS ? ` It was: ${content}` : '';
  throw new SimulatorError(
    `The simulated user (${simulator.name}) gave no usable message: its reply ${fault}. ` +
      `Name another model as "simulator" in stepgate.yaml if this goes on.${quote}`,
  );
}

/** Says what the case wrote, and then what a model writes from the goal. Its usage and time are no part of the trace. */
export function simulatedUser(trial: HostTrial, { goal, maxTurns }: UserSpec): User {
  const { caseSpec } = trial;
  const sent = writtenMessages(caseSpec);
  let hasEnded = false;
  return {
    async next(turns) {
      if (turns.length < sent.length) return sent[turns.length];
      if (hasEnded || turns.length >= maxTurns) return undefined;
      const lines = linesOf(caseSpec, sent, turns);
      const { text, isLast } = await askSimulator(trial, fillVariables(goal, caseSpec.vars), lines);
      // A last message is still sent, since it may be the "Yes, go ahead" that the agent waits for.
      hasEnded = isLast;
      if (text !== undefined) sent.push(text);
      return text;
    },
  };
}
