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
