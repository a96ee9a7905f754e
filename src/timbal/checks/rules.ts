import type { Json } from '../../core/json.js';

// The `name!` validators of Timbal's current dialect.

export const TRANSFORMS = ['lowercase', 'uppercase', 'trim', 'collapse_whitespace'] as const;
export type Transform = (typeof TRANSFORMS)[number];

export const FLAGS = ['json', 'email', 'not_null'] as const;
export const LENGTHS = ['length', 'min_length', 'max_length'] as const;
export const BOUNDS = ['lt', 'lte', 'gt', 'gte'] as const;

/** What a target's path may read from a span. The names before it are spans. */
export const SPAN_PROPERTIES = ['input', 'output', 'error', 'usage', 'elapsed', 'status', 't0', 't1'];

/** `nth` picks among spans of one name, from 0. */
export type SpanTarget = { name: string; nth?: number }[];

/** `text` is the value's str(), which is what a string is compared with. */
export type Operand = { value: Json; text: string };

export type ValueTest =
  | { name: 'eq' | 'contains' | 'contains_all' | 'contains_any'; operands: Operand[] }
  | { name: 'pattern' | 'starts_with' | 'ends_with' | 'type'; text: string }
  | { name: (typeof FLAGS)[number] }
  | { name: (typeof LENGTHS)[number]; length: number }
  | { name: (typeof BOUNDS)[number]; bound: number | string };

export type Criterion = { statement: string; weight: number };

export interface JudgedTest {
  name: 'judged';
  criteria: Criterion[];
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
  target: SpanTarget;
  /** As it was written: `not_contains!`. */
  key: string;
  /** The repr of its value. */
  shown: string;
  test: ValueTest | JudgedTest | FlowTest;
  transforms: Transform[];
  negate: boolean;
}

export type SpanCheck = { kind: 'timbal-spans'; validators: SpanValidator[] };

// The validators of Timbal's `turns` dialect. Expected values are held as Python's str() prints them.

export type TextRule =
  | { name: 'contains' | 'not_contains' | 'contains_any'; values: string[] }
  | { name: 'equals'; value: string; isBoolean: boolean }
  | { name: 'regex'; pattern: string };

export interface Bounds {
  min?: number;
  max?: number;
  equals?: number;
}

export type UsageRule = { name: 'usage'; limits: ({ key: string } & Bounds)[] };
export type TimeRule = { name: 'time' } & Bounds;
export type SemanticRule = { name: 'semantic'; references: string[] };

export type ArgumentRule = { key: string } & ({ anyOf: string[]; shown: string } | { rules: TextRule[] });

export interface StepItem {
  tool: string;
  arguments: ArgumentRule[];
  /** The repr of the written arguments. */
  shown: string;
  measures: (TimeRule | UsageRule)[];
}

export interface StepsRule {
  name: 'contains' | 'not_contains' | 'contains_any' | 'contains_ordered' | 'equals';
  items: StepItem[];
}

export type TurnValidator =
  | { section: 'input'; rule: UsageRule }
  | { section: 'input'; key: string; given?: string; rule: TextRule | SemanticRule }
  | { section: 'steps'; rule: StepsRule | SemanticRule | UsageRule }
  | { section: 'output'; rule: TextRule | SemanticRule | TimeRule | UsageRule };

export type TurnCheck = { kind: 'timbal-turn'; validators: TurnValidator[] };
