import type { Json } from '../../core/json.js';
import type { Matcher } from '../../match/expectation.js';

// The `name!` validators of Timbal's current dialect.

export const TRANSFORMS = ['lowercase', 'uppercase', 'trim', 'collapse_whitespace'] as const;
export type Transform = (typeof TRANSFORMS)[number];

/** What a target's path may read from a span. The names before it are spans. */
export const SPAN_PROPERTIES = ['input', 'output', 'error', 'usage', 'elapsed', 'status', 't0', 't1'];

/** `nth` picks among spans of one name, from 0. */
export type SpanTarget = { name: string; nth?: number }[];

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
  target: SpanTarget;
  /** As it was written: `not_contains!`. */
  key: string;
  /** The repr of its value. */
  shown: string;
  test: ValueTest | JudgedTest | FlowTest;
  transforms: Transform[];
  negate: boolean;
}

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

/** Stand-ins that tell the grader which engines to load, and whether a judge is asked. */
export function turnNeeds(validators: readonly TurnValidator[]): Matcher[] {
  return validators.flatMap(({ rule }): Matcher[] => {
    if (rule.name === 'semantic') return rule.references.map((semantic) => ({ semantic }));
    if (!('items' in rule)) return rule.name === 'regex' ? patternOf(rule) : [];
    const checked = rule.items.flatMap((item) => item.arguments);
    return checked.flatMap((argument) => ('rules' in argument ? argument.rules.flatMap(patternOf) : []));
  });
}

export function spanNeeds(validators: readonly SpanValidator[]): Matcher[] {
  return validators.flatMap(({ test }): Matcher[] => {
    if (test.name === 'judged') return test.criteria.map(({ statement }) => ({ semantic: statement }));
    return test.name === 'pattern' ? [{ regex: test.text }] : [];
  });
}

function patternOf(rule: TextRule): Matcher[] {
  return rule.name === 'regex' ? [{ regex: rule.pattern }] : [];
}

export type SpanCheck = { kind: 'timbal-spans'; validators: SpanValidator[] };
export type TurnCheck = { kind: 'timbal-turn'; validators: TurnValidator[] };
