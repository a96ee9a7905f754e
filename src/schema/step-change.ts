import type { Json, JsonObject } from '../core/json.js';

/** One argument that differs. A side that lacks it is absent. */
export interface ArgumentChange {
  /** Dotted, for a nested one. */
  key: string;
  base?: Json;
  head?: Json;
}

/** One row of a step diff. */
export interface StepChange {
  op: 'same' | 'added' | 'removed' | 'changed' | 'moved';
  tool: string;
  /** The head's arguments, or the base's when removed. */
  input?: JsonObject;
  /** For `changed`, and for `moved` when its arguments changed too. */
  changes?: ArgumentChange[];
  /** Which turn, from 1, in a case that has several. */
  turn?: number;
}

/** What diffs leave out, beside ids, timestamps and the order of parallel calls. */
export interface DiffFilter {
  ignoreTools: readonly string[];
  ignoreArguments: readonly string[];
  /** Compares ids and timestamps like any other value. */
  keepsNoise?: boolean;
}
