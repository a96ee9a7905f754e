import { z } from 'zod';
import { sum } from '../core/collections.js';
import type { Json, JsonObject } from '../core/json.js';

/** Keeps the fields of a later release when parsing, and still refuses a misspelt one when compiling. */
export const object = z.looseObject as unknown as typeof z.object;

const text = z.string();
export const jsonSchema = z.unknown() as z.ZodType<Json>;
export const jsonObjectSchema = z.record(text, jsonSchema) as z.ZodType<JsonObject>;

export const usageSchema = object({
  inputTokens: z.number().describe('Tokens sent.'),
  outputTokens: z.number().describe('Tokens received, thinking included.'),
  cachedInputTokens: z
    .number()
    .optional()
    .describe('Of those sent, read from a prompt cache. Absent if none.'),
  cacheWriteTokens: z
    .number()
    .optional()
    .describe('Of those sent, written to a prompt cache. Absent if none.'),
});
export type Usage = z.infer<typeof usageSchema>;

export const metersSchema = z.record(text, z.number());
export type Meters = z.infer<typeof metersSchema>;
const meters = metersSchema.optional().describe("An agent framework's counts, by model:metric.");

/** One tool call and what came back. */
export const stepSchema = object({
  tool: text.describe("The tool's name."),
  input: jsonObjectSchema.optional().describe('The arguments. Absent when they were not recorded.'),
  inputText: z
    .record(text, text)
    .optional()
    .describe("Python's text of arguments that JSON alters, such as 5.0."),
  result: jsonSchema.optional().describe('What the tool returned.'),
  error: text.optional().describe('Why the tool failed.'),
  fault: z
    .enum(['no-mock', 'unknown-tool', 'malformed-arguments', 'forbidden-arguments'])
    .optional()
    .describe('Why the built-in host could not answer the call.'),
  batch: z.number().optional().describe('Steps of one turn that share it were called in parallel.'),
  seconds: z.number().optional().describe('How long the call took.'),
  meters,
});
export type Step = z.infer<typeof stepSchema>;

/** A timed piece of work, as an agent framework traces it. */
export const spanSchema = object({
  name: text.describe('A tool, a model call or a sub-agent.'),
  input: jsonObjectSchema.optional().describe('What it was given.'),
  output: jsonSchema.optional().describe('What it returned.'),
  error: text.optional().describe('Why it failed.'),
  start: z.number().describe('Milliseconds, on any one clock.'),
  end: z.number().describe('Milliseconds, on the same clock.'),
  meters,
  get children(): z.ZodArray<typeof spanSchema> {
    return z.array(spanSchema).describe('The spans inside it.');
  },
}).meta({ id: 'span' });
export type Span = z.infer<typeof spanSchema>;

/** One user message and all that the agent did in reply. */
export const turnSchema = object({
  input: text.describe("The user's message."),
  steps: z.array(stepSchema).describe('The tool calls, in order.'),
  output: text.describe('The answer.'),
});
export type Turn = z.infer<typeof turnSchema>;

/** The agent's own failure to finish. It fails the trial, unlike an error of the machinery. */
export const haltSchema = object({
  kind: z
    .enum(['step-limit', 'cut-off', 'crash', 'no-entry'])
    .describe('With no-entry, the target cannot be invoked as its suite says, so nothing ran.'),
  message: text,
  error: object({ type: text, message: text, traceback: text }).optional().describe('What the agent raised.'),
});
export type Halt = z.infer<typeof haltSchema>;

/** What an agent did in one trial, in one shape for every host. */
export const traceSchema = object({
  turns: z
    .array(turnSchema)
    .describe(
      "Fewer than the case's only when the agent halted or was stopped, and more when it has a simulated user.",
    ),
  skills: z
    .array(text)
    .nullable()
    .describe('Skills activated, in order. Null when the host cannot see them.'),
  seen: z
    .array(text)
    .optional()
    .describe(
      "The repository's files whose text the model was sent, sorted. Absent when the host cannot tell.",
    ),
  files: z.record(text, text).optional().describe('Files that the agent wrote, by workspace path.'),
  usage: usageSchema.nullable().describe('Null when none was reported.'),
  seconds: z.number().describe('How long the trial took.'),
  meters,
  spans: z.array(spanSchema).optional().describe('Timed work in order of start, when the host traces it.'),
  input: jsonObjectSchema.optional().describe("The agent's keyword arguments after its own hooks ran."),
  halt: haltSchema.optional().describe("The agent's own failure to finish."),
  stoppedAtTrigger: z
    .boolean()
    .optional()
    .describe('The trial was ended once the target was activated, since its case checks nothing else.'),
  verify: object({ exitCode: z.number(), output: text })
    .optional()
    .describe("The outcome of the case's verify command."),
});
export type Trace = z.infer<typeof traceSchema>;

export function stepsOf(trace: Trace): Step[] {
  return trace.turns.flatMap((turn) => turn.steps);
}

export function outputOf(trace: Trace): string {
  return trace.turns.at(-1)?.output ?? '';
}

/** The built-in host's tool that loads a skill. A step diff shows any host's activations under this name. */
export const ACTIVATION_TOOL = 'activate_skill';

/** A plugin's skill or command goes by `plugin:name` too. */
export function goesBy(activated: string, name: string): boolean {
  return activated === name || activated.endsWith(`:${name}`);
}

/** Builds a usage count by count. A cache count of zero is left out. */
export function usageFrom(countOf: (key: keyof Usage) => number): Usage {
  const cachedInputTokens = countOf('cachedInputTokens');
  const cacheWriteTokens = countOf('cacheWriteTokens');
  return {
    inputTokens: countOf('inputTokens'),
    outputTokens: countOf('outputTokens'),
    ...(cachedInputTokens > 0 && { cachedInputTokens }),
    ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
  };
}

export function sumUsage(parts: readonly Usage[]): Usage {
  return usageFrom((key) => sum(parts.map((part) => part[key] ?? 0)));
}

/** Null when any part is, since part of a total would pass for all of it. */
export function totalUsage(parts: readonly (Usage | null)[]): Usage | null {
  return parts.length > 0 && parts.every((part) => part !== null) ? sumUsage(parts) : null;
}

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, so perhaps not JSON. */
  arguments: string;
}

export interface AssistantMessage {
  role: 'assistant';
  content: string;
  toolCalls: ToolCall[];
  /** The endpoint's own form of this message, replayed untouched. Absent in written history. */
  native?: Json;
}

/** A message of a conversation, the same for every API. */
export type Message =
  | { role: 'system' | 'user'; content: string }
  | AssistantMessage
  | { role: 'tool'; callId: string; content: string };
