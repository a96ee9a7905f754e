import type { Json, JsonObject } from '../../core/json.js';
import type { Halt, Meters } from '../../trace/trace.js';

export type PythonError = NonNullable<Halt['error']>;

export interface DriverInput {
  /** Absolute, as are the attachments. */
  path: string;
  name: string;
  /** In Timbal's message format. */
  history: JsonObject[];
  inputs: string[];
  attachments: string[];
  params: JsonObject;
  /** Call the agent with `messages` even when there is no history, and not with `prompt`. */
  asMessages: boolean;
  /** False for the current dialect, whose tests may expect a tool to fail and the agent to recover. */
  haltsOnToolError: boolean;
}

export interface DriverSpan {
  id: string;
  parent: string | null;
  name: string;
  start: number;
  end: number;
  input: Json;
  /** `str()` of the arguments that hold a float, since JSON reads 5.0 as 5. */
  inputText: Record<string, string>;
  output: Json;
  stopReason: Json;
  error: PythonError | null;
  /** A span's meters include its children's. */
  meters: Meters;
}

export interface DriverTurn {
  output: Json;
  error: PythonError | null;
  seconds: number;
  /** In order of start, so the root is first. */
  spans: DriverSpan[];
}

/** What could not be loaded: the package, the agent's file, or the case's messages. */
export interface DriverFailure {
  stage: 'timbal' | 'agent' | 'case';
  error: PythonError;
  python: string;
}

export type DriverReply = { turns: DriverTurn[] } | DriverFailure;

/** Timbal's name for the span of a model call. */
export const MODEL_SPAN = 'llm';
