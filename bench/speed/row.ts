/** What a row of the benchmark is given. It runs where loopback is the only network. */
export interface Setting {
  /** The built command line. */
  cli: string;
  /** promptfoo's entry, unless it is left out. */
  promptfoo?: string;
  /** Overrides each row's own number of repeats. */
  repeats?: number;
  /** Removed afterwards. */
  scratch: string;
  /** Where the generated repository of skills is, or is to be made. */
  skills: string;
}

export interface Finding {
  measure: string;
  value: string;
  /** Both are absent for a figure that is only reported. */
  target?: string;
  holds?: boolean;
}

export type Row = (setting: Setting) => Promise<Finding[]>;

export function atMost(measure: string, value: number, limit: number, unit = '×'): Finding {
  return { measure, value: `${value.toFixed(2)}${unit}`, target: `≤ ${limit}${unit}`, holds: value <= limit };
}

export function atLeast(measure: string, value: number, limit: number): Finding {
  return { measure, value: `${value.toFixed(2)}×`, target: `≥ ${limit}×`, holds: value >= limit };
}

export function exactly(measure: string, value: string | number, target: string | number): Finding {
  return { measure, value: String(value), target: String(target), holds: value === target };
}
