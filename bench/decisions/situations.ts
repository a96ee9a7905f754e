// Single situations, each with its own target, beside what simpler rules would do.

import { runSimplerRule, SIMPLER_RULES } from './simpler-rules.js';
import {
  drawBeta,
  type Measured,
  measure,
  type Random,
  type SimulatedCase,
  type Situation,
  uniform,
} from './simulation.js';
import { percent, type Table } from './table.js';
import { realPassRates } from './tau-bench.js';

interface Row {
  name: string;
  draw(random: Random): Situation;
  target?(measured: Measured): boolean;
}

const rarelyFails = ({ fail }: Measured): boolean => fail <= 0.01;
const mostlyPasses = (measured: Measured): boolean => rarelyFails(measured) && measured.pass >= 0.95;
const alwaysFlags = ({ fail, pass }: Measured): boolean => fail + pass === 0;
const failsAtLeast = (share: number) => (measured: Measured) => measured.fail >= share;
const withFirst = (first: SimulatedCase): SimulatedCase[] => [first, ...uniform(0.95, 0.95, 49)];
const ignore = { alreadyFailing: 'ignore' } as const;

function row(name: string, situation: Situation, target?: Row['target']): Row {
  return { name, draw: () => situation, target };
}

function benchmark(rate: number, first = rate, count = 50): SimulatedCase[] {
  const others = Array<number>(6).fill(rate);
  return Array.from({ length: count }, (_, index) => ({
    base: [rate, ...others],
    head: [index === 0 ? first : rate, ...others],
  }));
}

function wrongHistory(name: string, past: (rate: number) => number): Row {
  const draw = (random: Random): Situation => {
    const rates = Array.from({ length: 50 }, () => drawBeta(0.63, 0.87, random));
    return {
      cases: rates.map((rate) => ({ base: rate, head: rate, past: past(rate) })),
      history: 10,
      policy: ignore,
    };
  };
  return { name, draw, target: rarelyFails };
}

const ROWS: Row[] = [
  row('Unchanged, 95%', { cases: uniform(0.95) }, (m) => mostlyPasses(m) && m.trials <= 3.5),
  row('Unchanged, 80%', { cases: uniform(0.8) }, rarelyFails),
  row('Unchanged, 60%', { cases: uniform(0.6) }, rarelyFails),
  row(
    'Unchanged, 95%, five checks, five suites',
    { cases: uniform(0.95), checks: 5, suites: 5 },
    mostlyPasses,
  ),
  row('One case falls from 95% to 0', { cases: withFirst({ base: 0.95, head: 0 }) }, failsAtLeast(0.99)),
  row('One case falls from 95% to 30%', { cases: withFirst({ base: 0.95, head: 0.3 }) }, failsAtLeast(0.75)),
  row('One case falls from 70% to 0, `ignore`', { cases: withFirst({ base: 0.7, head: 0 }), policy: ignore }),
  row('One case falls from 95% to 60%', { cases: withFirst({ base: 0.95, head: 0.6 }) }),
  row(
    'A critical case misses one time in four',
    { cases: withFirst({ base: 1, head: 0.75, isCritical: true }) },
    failsAtLeast(0.93),
  ),
  row('Every case falls from 95% to 80%', { cases: uniform(0.95, 0.8) }, failsAtLeast(0.87)),
  row('Four shards: unchanged, 95%', { cases: uniform(0.95), shards: 4 }, rarelyFails),
  row('Four shards: unchanged, 60%', { cases: uniform(0.6), shards: 4 }, rarelyFails),
  row('Four shards: every case falls to 80%', { cases: uniform(0.95, 0.8), shards: 4 }, failsAtLeast(0.87)),
  row('Every case fails on both sides, `ignore`', { cases: uniform(0), policy: ignore }, alwaysFlags),
  row('Every case fails on both sides, `fail`', { cases: uniform(0) }, failsAtLeast(1)),
  wrongHistory('Unchanged and noisy, with history that never misses', () => 1),
  wrongHistory('Unchanged and noisy, with history that is the reverse', (rate) => 1 - rate),
  row('One case falls to 0, with history that it never passed', {
    cases: withFirst({ base: 0.95, head: 0, past: 0 }),
    history: 10,
  }),
  row('Benchmark, seven assertions at 90%: unchanged', { cases: benchmark(0.9) }, mostlyPasses),
  row('Benchmark: one assertion falls from 90% to 0', { cases: benchmark(0.9, 0) }),
  row('New skill, ten cases, holds 90%', { cases: benchmark(0.9, 0.9, 10), isNewSkill: true }, mostlyPasses),
  row('New skill, ten cases, holds 80%', { cases: benchmark(0.8, 0.8, 10), isNewSkill: true }, rarelyFails),
  row(
    'New skill, ten cases, holds 60%',
    { cases: benchmark(0.6, 0.6, 10), isNewSkill: true },
    failsAtLeast(0.95),
  ),
];

/** `data` is the folder of tau-bench's runs, if there is one. */
export async function measureSituations(runs: number, data: string | undefined): Promise<Table> {
  const real =
    data &&
    row('Unchanged, tau-bench rates, `ignore`', { cases: realPassRates(data), policy: ignore }, mostlyPasses);
  const table: Table = {
    title: `Situations, ${runs} runs a row. Simpler rules: FAIL (trials a case).`,
    rows: [['Situation', 'FAIL', 'PASS', 'Trials a case', ...Object.keys(SIMPLER_RULES)]],
    missed: [],
  };
  for (const [index, { name, draw, target }] of [...ROWS, ...(real ? [real] : [])].entries()) {
    const ours = await measure(draw, runs, index + 1);
    if (target?.(ours) === false) table.missed.push(name);
    const cells = [name, percent(ours.fail), percent(ours.pass), ours.trials.toFixed(2)];
    for (const rule of Object.values(SIMPLER_RULES)) {
      const theirs = await measure(draw, runs, index + 1, (situation, random) =>
        runSimplerRule(rule, situation, random),
      );
      cells.push(name.startsWith('New skill') ? '' : `${percent(theirs.fail)} (${theirs.trials.toFixed(1)})`);
    }
    table.rows.push(cells);
  }
  return table;
}
