import type { Turn } from '../../schema/trace.js';
import type { CaseSpec } from '../../suite/suite.js';
import { fillVariables } from '../variables.js';

/** Whoever talks to the agent in one trial. */
export interface User {
  /** The next message, or undefined to end the conversation. */
  next(turns: readonly Turn[]): Promise<string | undefined>;
}

export function writtenMessages({ turns, vars }: CaseSpec): string[] {
  return turns.map(({ input }) => fillVariables(input, vars));
}

/** Says what the case wrote, whatever the agent answers. */
export function scriptedUser(caseSpec: CaseSpec): User {
  const messages = writtenMessages(caseSpec);
  return { next: async (turns) => messages[turns.length] };
}
