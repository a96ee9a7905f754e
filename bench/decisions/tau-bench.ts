// Real runs of tau-bench's airline agent (sierra-research/tau-bench, MIT), read from a folder outside the project.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../src/core/collections.js';
import type { Trial } from '../../src/schema/trial.js';
import type { TrialSource } from '../../src/stats/case-record.js';
import { confirmedChanges } from '../../src/stats/observe.js';
import { debtPolicyOf, ruleFor } from '../../src/stats/rule.js';
import { decideCases } from '../../src/stats/schedule.js';
import { DEFAULT_POLICY, NO_FILTER, type Random, type Situation } from './simulation.js';

interface RecordedRun {
  task_id: number;
  traj: { tool_calls?: { function: { name: string; arguments: string } }[] }[];
}

const read = <T>(folder: string, name: string): T =>
  JSON.parse(readFileSync(join(folder, `tau-bench-airline-${name}.json`), 'utf8'));

export function realPassRates(folder: string): Situation['cases'] {
  const { variants } = read<{ variants: Record<string, Record<string, number[]>> }>(folder, 'outcomes');
  return Object.values(variants['gpt-4o'] ?? {}).map((outcomes) => {
    const rate = outcomes.filter(Boolean).length / outcomes.length;
    return { base: rate, head: rate };
  });
}

/** Every run counts as a pass, because a passing case is the one that is sampled for changed steps. */
function trialOf({ traj }: RecordedRun): Trial {
  const steps = traj
    .flatMap((message) => message.tool_calls ?? [])
    .map((call) => ({ tool: call.function.name, input: JSON.parse(call.function.arguments) }));
  return {
    trace: { turns: [{ input: '', steps, output: '' }], skills: [], usage: null, seconds: 0 },
    grade: { passed: true, checks: [], scopeFit: null, notes: [] },
  };
}

export async function stepsChangedShare(folder: string, runs: number, random: Random): Promise<number> {
  const tasks = groupBy(read<RecordedRun[]>(folder, 'trajectories'), (run) => run.task_id);
  const rule = ruleFor(DEFAULT_POLICY, { cases: tasks.size });
  const terms = { ...debtPolicyOf(DEFAULT_POLICY, rule, false), hasBase: true };
  const sources = [...tasks.values()].map((recorded): TrialSource => {
    const trials = recorded.map(trialOf);
    const run = async (): Promise<Trial> => trials[Math.floor(random() * trials.length)] as Trial;
    return { suite: 'airline', terms, filter: NO_FILTER, history: [], run };
  });
  let changed = 0;
  for (let run = 0; run < runs; run++) {
    const { records } = await decideCases(sources, rule, { window: 16 });
    changed += records.filter((record) => confirmedChanges(record, rule).stepsChanged).length;
  }
  return changed / (runs * sources.length);
}
