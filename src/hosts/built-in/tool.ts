import type { Json, JsonObject } from '../../core/json.js';
import { argumentsMatch } from '../../match/value.js';
import type { Message } from '../../schema/message.js';
import type { Step } from '../../schema/trace.js';
import type { ModelSpec } from '../../suite/config.js';
import type { Mock, ToolDefinition } from '../../suite/suite.js';
import type { TrialRequest } from '../host.js';

export type Answer =
  /** An activation is no step. Only the `first` of each skill is free of the step limit. */
  { result: Json; activation?: 'first' | 'repeat' } | { error: string; fault?: Step['fault'] };

export interface Tool {
  definition: ToolDefinition;
  /** For a call that no mock covers. A tool without it has only its mocks. */
  answer?(input: JsonObject): Promise<Answer>;
}

/** What the model is given for one trial. */
export interface AgentSetup {
  /** Empty for no system prompt. */
  system: string;
  /** Messages that follow the system prompt, before the case's history. */
  opening?: Message[];
  tools: Tool[];
  /** Narrows all the tools, the suite's too. */
  allows?(tool: string): boolean;
  /** The message that a turn's input becomes. */
  wordTurn?(input: string, index: number): Promise<string>;
  /** Adds the target's own parameters. */
  tune?(model: ModelSpec): ModelSpec;
  /** The skills activated so far, in order. */
  activated(): string[];
}

export function needsText(argument: string): Answer {
  return { error: `The argument "${argument}" must be a string.`, fault: 'malformed-arguments' };
}

type MockedAnswer = { result: Json } | { error: string };

function mocksFor(mocks: Record<string, Mock[]>, tool: string): Mock[] {
  return Object.hasOwn(mocks, tool) ? (mocks[tool] ?? []) : [];
}

/** The first mock whose `when` holds, the case's before the suite's. */
export async function mockedAnswer(
  { caseSpec, settings }: Pick<TrialRequest, 'caseSpec' | 'settings'>,
  tool: string,
  input: JsonObject,
): Promise<MockedAnswer | undefined> {
  for (const mock of [...mocksFor(caseSpec.mocks, tool), ...mocksFor(settings.mocks, tool)]) {
    if (mock.when && !(await argumentsMatch(mock.when, input))) continue;
    if (mock.error !== undefined) return { error: mock.error };
    return { result: mock.result === undefined ? '' : mock.result };
  }
  return undefined;
}
