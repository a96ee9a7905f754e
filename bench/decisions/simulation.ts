// Simulated agents behind the product's own scheduler and rule. No model is involved.

import { findCulprits } from '../../src/analyses/blame/search.js';
import { lineEdits } from '../../src/analyses/variants/line-edits.js';
import { groupBy } from '../../src/core/collections.js';
import { defaultConfig } from '../../src/load/load-config.js';
import { poolRounds } from '../../src/report/merge/merge.js';
import type { Trace } from '../../src/schema/trace.js';
import { type Trial, type Verdict, worstOf } from '../../src/schema/trial.js';
import type { TrialSource } from '../../src/stats/case-record.js';
import { tally } from '../../src/stats/case-trials.js';
import { trialsBySide } from '../../src/stats/observe.js';
import { ruleFor } from '../../src/stats/rule.js';
import { decideCases } from '../../src/stats/schedule.js';
import { alreadyFailingPolicy, statusOf, verdictOf } from '../../src/stats/status.js';
import type { GatePolicy } from '../../src/suite/config.js';

export type Random = () => number;

/** Each case's pass rate on the two sides. */
export interface Situation {
  cases: { base: number; head: number }[];
  /** Independent checks that share each case's pass rate. */
  checks?: number;
  suites?: number;
  /** Run as this many shards, and merged. */
  shards?: number;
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

export function uniform(base: number, head = base, count = 50): Situation['cases'] {
  return Array.from({ length: count }, () => ({ base, head }));
}

const STABLE_TRACE: Trace = {
  turns: [{ input: '', steps: [], output: '' }],
  skills: [],
  usage: null,
  seconds: 0,
};

function simulateTrial(rate: number, checkCount: number, random: Random): Trial {
  const checks = Array(checkCount)
    .fill(0)
    .map((_, index) => ({
      id: `check ${index}`,
      label: '',
      dimension: 'taskCompletion' as const,
      passed: random() < rate ** (1 / checkCount),
      explanations: [],
    }));
  return {
    trace: STABLE_TRACE,
    grade: { passed: checks.every((check) => check.passed), checks, scopeFit: null, notes: [] },
  };
}

export function sittingOf(run: TrialSource['run'], policy: GatePolicy, suite = 'suite'): TrialSource {
  const blocksIfAlreadyFailing = alreadyFailingPolicy(policy, false) === 'fail';
  return {
    suite,
    terms: { hasBase: true, isNew: false, isKnownFailing: false, blocksIfAlreadyFailing },
    filter: { ignoreTools: [], ignoreArguments: [] },
    run,
  };
}

export const DEFAULT_POLICY: GatePolicy = defaultConfig('').policy.gate;

async function decideSituation(
  { cases, checks = 1, suites = 1, shards, policy: changes }: Situation,
  random: Random,
) {
  const policy = { ...DEFAULT_POLICY, ...changes };
  let trials = 0;
  const sources = cases.map((rates, index) => {
    const run: TrialSource['run'] = async (side) => {
      trials++;
      return simulateTrial(rates[side], checks, random);
    };
    return sittingOf(run, policy, `suite ${index % suites}`);
  });
  const rule = ruleFor(policy, cases.length, shards);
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
  return { records: parts.flatMap(({ records }) => records), broadDrops, policy, trials };
}

export async function simulateRun(situation: Situation, random: Random): Promise<RunResult> {
  const { records, broadDrops, policy, trials } = await decideSituation(situation, random);
  const verdicts = records.map(({ trials, source, finding }) =>
    verdictOf(statusOf(trials, source.terms, finding), policy, false),
  );
  return { verdict: broadDrops.some((drop) => drop.proved) ? 'FAIL' : worstOf(verdicts), trials };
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
