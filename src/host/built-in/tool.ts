import type { Json, JsonObject } from '../../core/json.js';
import type { ToolDefinition } from '../../suite/suite.js';
import type { Step } from '../../trace/trace.js';

export type Answer =
  /** An activation is no step. Only the `first` of each skill is free of the step limit. */
  { result: Json; activation?: 'first' | 'repeat' } | { error: string; fault?: Step['fault'] };

export interface Tool {
  definition: ToolDefinition;
  /** For a call that no mock covers. A tool without it has only its mocks. */
  answer?(input: JsonObject): Promise<Answer>;
}

/** What the model is given for one trial. */
export interface Stage {
  /** Empty for no system prompt. */
  system: string;
  tools: Tool[];
  /** The skills activated so far, in order. */
  activated(): string[];
}

export function needsText(argument: string): Answer {
  return { error: `The argument "${argument}" must be a string.`, fault: 'malformed-arguments' };
}
