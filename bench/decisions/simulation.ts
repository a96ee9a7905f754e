// Simulated agents behind the product's own scheduler and rule. No model is involved.

import { findCulprits } from '../../src/analyses/blame/search.js';
import { lineEdits } from '../../src/analyses/variants/line-edits.js';
import { getOrAdd, groupBy } from '../../src/core/collections.js';
import { defaultConfig } from '../../src/load/load-config.js';
import { poolRounds } from '../../src/report/merge/merge.js';
import type { Trace } from '../../src/schema/trace.js';
import { type Trial, type Verdict, worstOf } from '../../src/schema/trial.js';
import type { TrialSource } from '../../src/stats/case-record.js';
import { tally, trialsBySide } from '../../src/stats/case-trials.js';
import { debtPolicyOf, ruleFor } from '../../src/stats/rule.js';
import { decideCases } from '../../src/stats/schedule.js';
import { assess, verdictOf } from '../../src/stats/status.js';
import { EARLIER_WEIGHT } from '../../src/store/history.js';
import type { GatePolicy } from '../../src/suite/config.js';

export type Random = () => number;

export interface SimulatedCase {
  /** Its pass rate on each side. With a list it is a benchmark's case, and these are its assertions' rates. */
  base: number | number[];
  head: number | number[];
  /** The rate that its history was drawn at, when that is not the baseline's. */
  past?: number;
  isCritical?: boolean;
  /** The share of its trials that read the edited file. The others go as on the baseline. */
  reads?: number;
}

export interface Situation {
  cases: SimulatedCase[];
  /** Independent checks that share each case's pass rate. */
  checks?: number;
  suites?: number;
  /** Run as this many shards, and merged. */
  shards?: number;
  /** Trials that each case has had on earlier versions of the target. */
  history?: number;
  /** The cases are a new skill's, so there is no baseline. */
  isNewSkill?: boolean;
  /** A sample that does not read the edited file is run once, for both sides. */
  sharesTrials?: boolean;
  policy?: Partial<GatePolicy>;
}

export interface RunResult {
  verdict: Verdict;
  trials: number;
}

/** Mulberry32. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Jöhnk's method, which suits small parameters. */
export function drawBeta(a: number, b: number, random: Random): number {
  for (;;) {
    const [x, y] = [random() ** (1 / a), random() ** (1 / b)];
    if (x + y <= 1 && x + y > 0) return x / (x + y);
  }
}

export function uniform(base: number, head = base, count = 50): { base: number; head: number }[] {
  return Array.from({ length: count }, () => ({ base, head }));
}

const STABLE_TRACE: Trace = {
  turns: [{ input: '', steps: [], output: '' }],
  skills: [],
  usage: null,
  seconds: 0,
};

export function simulateTrial(rates: number | number[], checkCount: number, random: Random): Trial {
  const ofChecks = Array.isArray(rates) ? rates : Array<number>(checkCount).fill(rates ** (1 / checkCount));
  const checks = ofChecks.map((rate, index) => ({
    id: `check ${index}`,
    label: '',
    dimension: 'taskCompletion' as const,
    passed: random() < rate,
    explanations: [],
  }));
  return {
    trace: STABLE_TRACE,
    grade: { passed: checks.every((check) => check.passed), checks, scopeFit: null, notes: [] },
  };
}

export const DEFAULT_POLICY: GatePolicy = defaultConfig('').policy.gate;
export const NO_FILTER: TrialSource['filter'] = { ignoreTools: [], ignoreArguments: [] };

async function decideSituation(situation: Situation, random: Random) {
  const { cases, checks = 1, suites = 1, shards, history = 0, isNewSkill = false } = situation;
  const policy = { ...DEFAULT_POLICY, ...situation.policy };
  const rule = ruleFor(policy, { cases: cases.length, shards });
  let trials = 0;
  const sources = cases.map((item, index): TrialSource => {
    const byAssertion = Array.isArray(item.base);
    const past = Array.from({ length: history }, () => simulateTrial(item.past ?? item.base, checks, random));
    const run = (rates: SimulatedCase['base']): Trial => {
      trials++;
      return simulateTrial(rates, checks, random);
    };
    /** Undefined when the trial reads the file. */
    const unread = (): Trial | undefined =>
      item.reads === undefined || random() < item.reads ? undefined : run(item.base);
    const samples = new Map<number, { shared?: Trial }>();
    return {
      suite: `suite ${index % suites}`,
      terms: {
        ...debtPolicyOf(policy, rule, byAssertion),
        hasBase: !isNewSkill,
        isOfNewSkill: isNewSkill,
        byAssertion,
        criticalTrials: item.isCritical ? policy.criticalTrials : undefined,
      },
      filter: NO_FILTER,
      history: past.map(({ grade }) => ({
        missed: grade.checks.filter(({ passed }) => !passed).map(({ id }) => id),
        weight: EARLIER_WEIGHT,
      })),
      async run(side, { series, index }) {
        if (!situation.sharesTrials || series !== 'sample') return unread() ?? run(item[side]);
        const { shared } = getOrAdd(samples, index, () => ({ shared: unread() }));
        return shared ? { ...shared, requests: 'shared' } : run(item[side]);
      },
    };
  });
  const parts = [];
  for (const part of groupBy(sources.entries(), ([index]) => index % (shards ?? 1)).values()) {
    parts.push(
      await decideCases(
        part.map(([, source]) => source),
        rule,
        { window: 16 },
      ),
    );
  }
  const rounds = parts.flatMap(({ broadDrops }) => broadDrops);
  const broadDrops = shards ? poolRounds(rounds, rule.falseAlarm.broadDrop) : rounds;
  const isShort = parts.some(({ shortfalls }) => shortfalls.length > 0);
  return { records: parts.flatMap(({ records }) => records), broadDrops, isShort, policy, rule, trials };
}

export async function simulateRun(situation: Situation, random: Random): Promise<RunResult> {
  const { records, broadDrops, isShort, policy, rule, trials } = await decideSituation(situation, random);
  const verdicts = records.map((record) =>
    verdictOf(assess(record, rule), { ...policy, ...record.source.terms }),
  );
  const nothingPasses = records.every((record) => assess(record, rule).status === 'already_failing');
  if (isShort || nothingPasses) verdicts.push('FLAG');
  return { verdict: broadDrops.some((drop) => drop.proved) ? 'FAIL' : worstOf(verdicts), trials };
}

export interface Measured {
  fail: number;
  pass: number;
  /** For each case, on average. */
  trials: number;
}

/** Draws a situation afresh for each run. */
export async function measure(
  draw: (random: Random) => Situation,
  runs: number,
  seed: number,
  run = simulateRun,
): Promise<Measured> {
  const random = seededRandom(seed);
  const totals = { fail: 0, pass: 0, trials: 0 };
  for (let done = 0; done < runs; done++) {
    const situation = draw(random);
    const { verdict, trials } = await run(situation, random);
    totals.fail += Number(verdict === 'FAIL');
    totals.pass += Number(verdict === 'PASS');
    totals.trials += trials / situation.cases.length;
  }
  return { fail: totals.fail / runs, pass: totals.pass / runs, trials: totals.trials / runs };
}

export interface BlameResult {
  outcome: 'right' | 'wrong' | 'none';
  trials: number;
}

/** A 95% case that one line of a diff, placed at random, takes down to `broken`. */
export async function simulateBlame(
  { hunks, linesPerHunk, broken }: { hunks: number; linesPerHunk: number; broken: number },
  random: Random,
): Promise<BlameResult> {
  const prompt = (version: string): string =>
    Array.from({ length: hunks }, (_, hunk) => {
      const lines = Array.from({ length: linesPerHunk }, (_, line) => `rule${hunk}x${line} ${version}\n`);
      return `${lines.join('')}# heading ${hunk}\n`;
    }).join('');
  const edits = lineEdits('prompt.md', prompt('old'), prompt('new'));
  const bad = edits[Math.floor(random() * edits.length)];

  // Blame starts from the counts that proved the regression, so those are simulated too.
  for (;;) {
    const { records } = await decideSituation({ cases: [{ base: 0.95, head: broken }] }, random);
    const regressed = records.find(({ finding }) => finding.kind === 'regressed');
    if (!regressed) continue;
    const { base, head } = trialsBySide(regressed.trials);
    const { groups, trials } = await findCulprits({
      edits,
      isComplete: true,
      base: tally(base),
      head: tally(head),
      budget: defaultConfig('').policy.budget.blameTrialsPerCase,
      tryWithout: async (undone) => random() < (undone.some((edit) => edit === bad) ? 0.95 : broken),
    });
    const blamed = groups.flat();
    if (blamed.length === 0) return { outcome: 'none', trials };
    return { outcome: blamed.length === 1 && blamed[0] === bad ? 'right' : 'wrong', trials };
  }
}
