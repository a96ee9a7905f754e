// What page-data.ts packs into the page, and how it is unpacked. Both sides compile this file,
// so it imports nothing and uses neither the DOM nor Node.

/** The place of a `T` in the pool, which holds each distinct value once. */
export type Pooled<T> = number & { readonly value?: T };
export type Side = 'base' | 'head' | 'control';

export interface Rate {
  passed: number;
  trials: number;
  /** The 95% interval, in percent. */
  low: number;
  high: number;
}

export interface Step {
  tool: string;
  input?: object;
  result?: unknown;
  error?: string;
  fault?: string;
}

export interface Check {
  label: string;
  passed: boolean;
  explanations: string[];
  judged?: { score: number; reason: string };
}

export interface TrialFacts {
  passed: boolean;
  scopeFit: number | null;
  notes: string[];
  skills: string[] | null;
  files?: Record<string, string>;
  halt?: { kind: string; message: string; error?: { type: string; traceback: string } };
  verify?: { exitCode: number; output: string };
}

export interface CaseFacts {
  target: string;
  request?: string;
  suite: string;
  status: string;
  verdict: string;
  evidence: string;
  explanations: string[];
  flags: string[];
  notes: string[];
  stepsChanged: boolean;
  blameNote?: string;
  examChange: string;
  inBaselineForm?: boolean;
  rates: Record<Side, Rate | null>;
  scores: string[];
  stepDiff: string[];
  blame: { place: string; lines: string[] }[];
}

export type PackedTurn = [
  input: Pooled<string>,
  steps: Pooled<Step & { result?: Pooled<unknown> }>[],
  output: Pooled<string>,
];

export type PackedTrial = [
  turns: PackedTurn[],
  checks: Pooled<Check>[],
  facts: Pooled<TrialFacts>,
  seconds: number,
  tokens: number | null,
];

export type PackedCase = [
  name: string,
  line: number,
  facts: Pooled<CaseFacts>,
  trials: [base: PackedTrial[], head: PackedTrial[], control: PackedTrial[]],
  command: string,
];

export interface PageData {
  words: { statuses: Record<string, string>; dimensions: string[] };
  cases: PackedCase[];
  pool: unknown[];
}

export type Case = ReturnType<typeof unpackCase>;
export type Trial = ReturnType<typeof unpackTrial>;
export type Turn = Trial['turns'][number];

function unpackTrial([turns, checks, facts, seconds, tokens]: PackedTrial, read: <T>(at: Pooled<T>) => T) {
  return {
    ...read(facts),
    seconds,
    tokens,
    checks: checks.map(read),
    turns: turns.map(([input, steps, output]) => ({
      input: read(input),
      steps: steps
        .map(read)
        .map(
          (step): Step => ({ ...step, result: step.result === undefined ? undefined : read(step.result) }),
        ),
      output: read(output),
    })),
  };
}

/** Trials stay packed until they are needed. */
export function unpackCase(packed: PackedCase, index: number, { pool, words }: PageData) {
  const read = <T>(at: Pooled<T>) => pool[at] as T;
  const [name, line, pooledFacts, [base, head, control], command] = packed;
  const facts = read(pooledFacts);
  let searchText: string | undefined;

  function readSearchText(): string {
    const said = [...base, ...head]
      .flatMap(([turns]) => turns)
      .flatMap(([input, steps, output]) => [read(input), read(output), ...steps.map((at) => read(at).tool)]);
    const { suite, target, explanations, flags, notes } = facts;
    return [name, suite, target, ...explanations, ...flags, ...notes, ...new Set(said)]
      .join(' ')
      .toLowerCase();
  }

  return {
    ...facts,
    id: `case-${index + 1}`,
    name,
    line,
    command,
    statusText: words.statuses[facts.status] ?? facts.status,
    dimensions: words.dimensions,
    trials: (side: Side) => ({ base, head, control })[side].map((trial) => unpackTrial(trial, read)),
    /** For the text filter. `term` is in lower case. */
    mentions(term: string): boolean {
      searchText ??= readSearchText();
      return searchText.includes(term);
    },
  };
}
