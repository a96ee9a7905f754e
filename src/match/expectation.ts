import type { Json, JsonObject } from '../core/json.js';

/** Conditions on one value, all of which must hold. A literal in a suite becomes `equals`. */
export interface Matcher {
  equals?: Json;
  /** Every one. This and the next two ignore letter case. */
  contains?: string[];
  containsAny?: string[];
  notContains?: string[];
  regex?: string;
  /** Only other tools' formats can write this. */
  notRegex?: string;
  min?: number;
  max?: number;
  schema?: JsonObject;
  /** The value came from an earlier result of this tool. */
  from?: string;
  /** A statement about the value, for the judge. */
  semantic?: string;
}

/** One expected step. */
export interface StepPattern {
  /** A tool's name, or a glob. */
  name: string;
  /** Only the listed arguments are compared. A dotted key reaches a nested one. */
  input?: Record<string, Matcher>;
  result?: Matcher;
  /** Exactly this many matching steps. */
  times?: number;
}

export interface StepExpectation {
  mode: 'contains' | 'not_contains' | 'contains_ordered' | 'equals';
  patterns: StepPattern[];
  /** Globs of tools that `equals` leaves out. */
  ignore: string[];
}
