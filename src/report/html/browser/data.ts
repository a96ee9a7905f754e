// What page-data.ts packs into the page, and how it is unpacked. Both sides compile this file,
// so it imports nothing and uses neither the DOM nor Node.

export type Side = 'base' | 'head' | 'control';

export interface Rate {
  passed: number;
  trials: number;
  /** The counts are of checks, and not of trials. */
  ofChecks?: boolean;
  /** The 95% interval, in percent. */
  low: number;
  high: number;
}

/** `input` and `result` are JSON text, since they may be large and of any shape. */
export interface Step {
  tool: string;
  input?: string;
  result?: string;
  error?: string;
  fault?: string;
}

export interface Turn {
  input: string;
  steps: Step[];
  output: string;
}

export interface Check {
  label: string;
  passed: boolean;
  explanations: string[];
  judged?: { score: number; reason: string };
}

export interface Trial {
  passed: boolean;
  turns: Turn[];
  checks: Check[];
  notes: string[];
  /** Its time, tokens and ScopeFit. */
  figures: string;
  skills: string[] | null;
  files?: Record<string, string>;
  halt?: { kind: string; message: string; error?: { type: string; traceback: string } };
  verify?: { exitCode: number; output: string };
}

export interface Case {
  /** The address that opens it, after the `#`: see case-links.ts. */
  link: string;
  name: string;
  request?: string;
  target: string;
  suite: string;
  line: number;
  status: string;
  verdict: string;
  evidence: string;
  explanations: string[];
  flags: string[];
  /** What the change did to the case, and how its blame came out. */
  remarks: string[];
  notes: string[];
  stepsChanged: boolean;
  /** Which of the head's trials missed a critical check. */
  criticalMiss?: number;
  rates: Record<Side, Rate | null>;
  trials: Record<Side, Trial[]>;
  scores: [dimension: string, score: string][];
  /** A line is in runs that alternate between unchanged and changed words. The first starts with its sign. */
  diffs: { title: string; lines: string[][] }[];
  command?: string;
}

/** A sentence in runs that alternate between text and what stood in backticks, starting with text. */
export function codeRuns(sentence: string): string[] {
  return sentence.split(/(?<!`)`([^`\n]+)`(?!`)/);
}

/** A list or an object names its members by their places in the pool. An object's keys are a list there. */
export type Packed = string | number | boolean | null | [keys: number | null, ...members: number[]];

/** A value comes after its members, so the last is the whole. Equal values become one object. */
export function unpack(pool: readonly Packed[]): unknown {
  const values: unknown[] = [];
  function assemble([keys, ...places]: Extract<Packed, unknown[]>): unknown {
    const members = places.map((place) => values[place]);
    if (keys === null) return members;
    return Object.fromEntries((values[keys] as string[]).map((key, index) => [key, members[index]]));
  }
  for (const packed of pool) values.push(Array.isArray(packed) ? assemble(packed) : packed);
  return values.at(-1);
}
