import { TrialError } from '../../core/errors.js';
import {
  asText,
  isObject,
  type Json,
  type JsonObject,
  objectAt,
  objectsIn,
  parseJson,
} from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import type { AgentUse } from '../../model/model.js';
import { countAt, readUsage } from '../../model/usage.js';
import type { Halt, Step, Turn } from '../../schema/trace.js';

/** What an agent did in reply to one user message. */
export interface Transcript extends AgentUse {
  steps: Step[];
  output: string;
  /** Null when the transcript cannot show activation. */
  skills: string[] | null;
  halt?: Halt;
  /** Spans may leave out what the model said. `output` is then empty. */
  isAnswerUnknown?: true;
  /** For a format that holds a whole conversation. `steps` and `output` are then its last turn's. */
  conversation?: { system: string; turns: Turn[] };
}

/** What a reader gives. */
export interface Reading extends Transcript {
  /** Tools that are named as called in what it set aside. Each must be among the steps. */
  alsoNamed?: string[];
}

/** Events that were printed one a line, or as one list. */
export const eventsIn = (values: readonly Json[]): JsonObject[] =>
  values.flatMap((value) => objectsIn(Array.isArray(value) ? value : [value]));

/** Content as a string or as blocks. A block that is not text leaves its kind. */
export function contentText(content: Json | undefined): string {
  if (content == null) return '';
  if (!Array.isArray(content)) return asText(content);
  const isBlock = (item: Json): boolean => isObject(item) && typeof item.type === 'string';
  if (!content.every(isBlock)) return content.length === 0 ? '' : asText(content);
  return objectsIn(content)
    .map((block) => asText(block.text ?? block.refusal ?? `[${block.type}]`))
    .join('\n');
}

export function errorText(error: Json | undefined): string {
  const message = isObject(error) ? (error.message ?? error) : error;
  return message == null || message === true || message === '' ? 'The tool failed.' : asText(message);
}

export function refuseTooDeep(): never {
  throw new TrialError(`The transcript is nested more than ${LIMITS.nesting} levels deep.`, false);
}

export function fitsDepth(value: Json, levels: number = LIMITS.nesting): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => fitsDepth(item, levels - 1));
}

/** A step's arguments, from an object or its JSON. Those that are not recorded stay unknown. */
export function argumentsOf(recorded: Json | undefined): Pick<Step, 'input'> {
  const value = typeof recorded === 'string' ? parseJson(recorded.trim() || '{}') : recorded;
  if (!isObject(value)) return {};
  if (!fitsDepth(value)) refuseTooDeep();
  return { input: value };
}

/** A `usage` object, in which `requests` may count the model calls. */
export function useOf(reported: Json | undefined): AgentUse {
  const requests = countAt(objectAt(reported).requests);
  return { usage: readUsage(reported), ...(requests && { requests: Math.ceil(requests) }) };
}

/** The model or the machinery failed, which says nothing of the agent. What it spent still counts. */
export class ReportedFailure extends TrialError {
  constructor(
    message: string,
    readonly use: AgentUse,
  ) {
    super(message);
  }
}

export function infrastructureFailure(
  reporter: string,
  message: string,
  use: AgentUse = { usage: null },
): TrialError {
  return new ReportedFailure(`${reporter} reported a failure: ${message}`, use);
}

/**
 * Calls that await their result. Models reuse ids, so a result belongs to the latest message that has
 * an unanswered call with its id, and within that message to the first such call.
 */
export class OpenCalls {
  private readonly waiting = new Map<string, { message: unknown; steps: Step[] }>();

  add(id: string, message: unknown, step: Step): void {
    const known = this.waiting.get(id);
    if (known && known.message === message) known.steps.push(step);
    else this.waiting.set(id, { message, steps: [step] });
  }

  /** `tool` tells apart calls of one message that share an id. */
  take(id: string, tool?: string): Step | undefined {
    const steps = this.waiting.get(id)?.steps ?? [];
    const named = tool ? steps.findIndex((step) => step.tool === tool) : -1;
    return steps.splice(Math.max(0, named), 1)[0];
  }
}
