import type { Json } from '../../core/json.js';

// The `name!` validators of Timbal's current dialect.

export const TRANSFORMS = ['lowercase', 'uppercase', 'trim', 'collapse_whitespace'] as const;
export type Transform = (typeof TRANSFORMS)[number];

/** What a target's path may read from a span. The names before it are spans. */
export const SPAN_PROPERTIES = ['input', 'output', 'error', 'usage', 'elapsed', 'status', 't0', 't1'];

/** `nth` picks among spans of one name, from 0. */
export type Target = { name: string; nth?: number }[];

export type ValueTest =
  | {
      name: 'eq' | 'contains' | 'contains_all' | 'contains_any';
      /** `text` is the value's str(), which is what a string is compared with. */
      operands: { value: Json; text: string }[];
    }
  | { name: 'pattern' | 'starts_with' | 'ends_with' | 'type'; text: string }
  | { name: 'json' | 'email' | 'not_null' }
  | { name: 'length' | 'min_length' | 'max_length'; length: number }
  | { name: 'lt' | 'lte' | 'gt' | 'gte'; bound: number | string };

export interface JudgedTest {
  name: 'judged';
  criteria: { statement: string; weight: number }[];
  /** The share of the weight that must hold. */
  threshold: number;
}

export interface ParallelGroup {
  kind: 'parallel';
  names: string[];
  /** Milliseconds of gap that still count as overlap. */
  tolerance: number;
}

export type SequenceItem =
  | { kind: 'span'; name: string }
  | { kind: 'any'; min: number; max?: number; contains: string[]; notContains: string[] }
  | ParallelGroup;

export type FlowTest = { name: 'seq'; items: SequenceItem[] } | { name: 'parallel'; group: ParallelGroup };

export interface SpanValidator {
  target: Target;
  /** As it was written: `not_contains!`. */
  key: string;
  /** The repr of its value. */
  shown: string;
  test: ValueTest | JudgedTest | FlowTest;
  transforms: Transform[];
  negate: boolean;
}
