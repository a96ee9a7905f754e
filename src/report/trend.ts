// Each target's results over recent runs on the default branch.

import { z } from 'zod';
import { groupBy } from '../core/collections.js';
import type { Report, TargetReport } from '../schema/report.js';
import { verdictSchema } from '../schema/trial.js';
import { isPassing } from '../stats/status.js';
import { isDebt } from './case-facts.js';

const MOST_POINTS_A_TARGET = 20;
const MOST_POINTS = 5000;
/** A target that was renamed, or lost its suite, leaves the scoreboard after this long. */
const MAX_AGE_MS = 90 * 86_400_000;

const share = z.number().min(0).max(1);

const pointSchema = z.object({
  tool: z.string(),
  commit: z.string(),
  createdAt: z.string(),
  verdict: verdictSchema,
  cases: z.number().int(),
  passRate: share.nullable(),
  debt: z.number().int(),
  lift: z.object({ head: share, control: share }).nullable(),
});
export type Point = z.infer<typeof pointSchema>;

/** The points are oldest first. */
export const trendSchema = z.object({ version: z.literal(1), points: z.array(pointSchema) });

export function pointOf({ head, base, createdAt }: Report, target: TargetReport): Point {
  const { tool, verdict, cases, passRate, lift } = target;
  // With no baseline there is no change to blame, so whatever misses is debt.
  const debt = cases.filter((item) =>
    base === null ? !isPassing(item.status) && item.status !== 'error' : isDebt(item),
  );
  return {
    tool,
    commit: head,
    createdAt,
    verdict,
    cases: cases.length,
    passRate: passRate?.head ?? null,
    debt: debt.length,
    lift: lift && { head: lift.head, control: lift.control },
  };
}

/** Adds a run's points, each in place of any that its commit has. A target that was not wholly evaluated gets none. */
export function withRun(earlier: readonly Point[], report: Report): Point[] {
  const measured = report.targets.filter(
    ({ passRate, cases }) => passRate && cases.every(({ status }) => status !== 'error'),
  );
  const deleted = new Set(
    report.targets.filter(({ change }) => change === 'deleted').map(({ tool }) => tool),
  );
  const all = [...earlier, ...measured.map((target) => pointOf(report, target))];
  const current = [...new Map(all.map((point) => [`${point.commit} ${point.tool}`, point])).values()].filter(
    ({ tool, createdAt }) =>
      !deleted.has(tool) && Date.parse(report.createdAt) - Date.parse(createdAt) <= MAX_AGE_MS,
  );
  const recent = new Set(
    [...groupBy(current, ({ tool }) => tool).values()].flatMap((own) => own.slice(-MOST_POINTS_A_TARGET)),
  );
  return current.filter((point) => recent.has(point)).slice(-MOST_POINTS);
}
