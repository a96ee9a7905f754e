// A recorded conversation as a case that any route to the same outcome passes.

import type { JsonObject } from '../core/json.js';
import { withoutStopMark } from '../hosts/user/protocol.js';
import type { Turn } from '../schema/trace.js';
import { MOST_TURNS } from '../suite/suite.js';
import type { Conversation } from './conversation.js';
import { callChecks, historyOf } from './recorded-case.js';
import { effectOf } from './tool-effect.js';

/** Another agent may ask one question at a time where the recorded one asked several. */
const SPARE_TURNS = 5;
const LONGEST_QUESTION = 240;
const ANY_OUTCOME = 'The agent does what the user asks for, or says why it cannot.';

/** What a "Yes" or "The first one" was the answer to. */
function questionIn({ output }: Turn): string {
  const sentences = output.trim().split(/(?<=[.!?])\s+|\s*\n\s*/);
  const question = sentences.findLast((sentence) => /[?？]/.test(sentence)) ?? sentences.at(-1) ?? '';
  return question.length <= LONGEST_QUESTION ? question : '';
}

/** The user's own words, since a summary could lose a number that a check demands. */
function goalOf(turns: readonly Turn[]): string {
  const said = turns.map(({ input }, index) => {
    const before = turns[index - 1];
    const question = before && questionIn(before);
    const message = JSON.stringify(withoutStopMark(input));
    return question ? `- To ${JSON.stringify(question)} you said ${message}` : `- You said ${message}`;
  });
  return [
    'You want the same as in an earlier conversation, and none of it is done yet. Give the same facts and make the same choices, in whatever order they come up.',
    ...said,
  ].join('\n');
}

/**
 * Demands the calls that do more than read, in any turn and order, and bans the writing tools that were not called.
 * `tools` names all that the agent has.
 */
export function simulatedCase(
  name: string,
  conversation: Conversation,
  tools: readonly string[],
): JsonObject {
  const { turns } = conversation;
  const steps = turns.flatMap((turn) => turn.steps);
  const contains = callChecks(steps.filter(({ tool }) => effectOf(tool) !== 'reads'));
  const banned = tools.filter(
    (tool) => effectOf(tool) === 'writes' && !steps.some((step) => step.tool === tool),
  );
  const checks = {
    ...(contains.length > 0 && { contains }),
    ...(banned.length > 0 && { not_contains: banned }),
  };
  return {
    name,
    ...historyOf(conversation),
    input: turns[0]?.input ?? '',
    user: { goal: goalOf(turns), max_turns: Math.min(turns.length + SPARE_TURNS, MOST_TURNS) },
    ...(Object.keys(checks).length > 0 && { steps: checks }),
    ...(contains.length === 0 && { assertions: [ANY_OUTCOME] }),
  };
}
