import type { Json, JsonObject } from '../core/json.js';

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** Counts as an agent framework reports them, keyed `model:metric`. */
export type Meters = Record<string, number>;

/** One tool call and what came back. */
export interface Step {
  tool: string;
  /** Absent when the transcript does not record the arguments: unknown, not empty. */
  input?: JsonObject;
  /** Python's `str()` of the arguments that JSON does not keep as they were, such as the float 5.0. */
  inputText?: Record<string, string>;
  result?: Json;
  error?: string;
  /** Why the built-in host could not answer the call. */
  fault?: 'no-mock' | 'unknown-tool' | 'malformed-arguments';
  /** Steps of one turn that share a batch were called in parallel, so their order means nothing. */
  batch?: number;
  seconds?: number;
  meters?: Meters;
}

/** A timed piece of work, as an agent framework traces it: a tool, a model call or a sub-agent. */
export interface Span {
  name: string;
  input?: JsonObject;
  output?: Json;
  error?: string;
  /** Milliseconds, on any one clock. */
  start: number;
  end: number;
  meters?: Meters;
  children: Span[];
}

/** One user message and all that the agent did in reply. */
export interface Turn {
  input: string;
  steps: Step[];
  output: string;
}

/** The agent's own failure to finish. It fails the trial, unlike an error of the machinery. */
export interface Halt {
  /** `no-entry`: the target cannot be invoked in the way that its suite says, so nothing ran. */
  kind: 'step-limit' | 'cut-off' | 'crash' | 'no-entry';
  message: string;
  /** What the agent raised, when its host can tell. */
  error?: { type: string; message: string; traceback: string };
}

/** What an agent did in one trial, in one shape for every host. */
export interface Trace {
  /** Shorter than the case's turns only when the agent halted. */
  turns: Turn[];
  /** Skills activated, in order. Null when the host cannot observe activation. */
  skills: string[] | null;
  /** Files that the agent wrote, by workspace path. */
  files?: Record<string, string>;
  /** Null when the host or the endpoint reports none. */
  usage: Usage | null;
  seconds: number;
  meters?: Meters;
  /** The run's child spans, `llm` included, in order of start. Absent when the host traces none. */
  spans?: Span[];
  /** The agent's keyword arguments after its own hooks ran. */
  input?: JsonObject;
  halt?: Halt;
  /** The outcome of the case's `verify` command. */
  verify?: { exitCode: number; output: string };
}

export function stepsOf(trace: Trace): Step[] {
  return trace.turns.flatMap((turn) => turn.steps);
}

export function outputOf(trace: Trace): string {
  return trace.turns.at(-1)?.output ?? '';
}

/** A plugin's skill or command goes by `plugin:name` too. */
export function goesBy(activated: string, name: string): boolean {
  return activated === name || activated.endsWith(`:${name}`);
}
