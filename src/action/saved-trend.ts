import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../core/errors.js';
import { isPushToDefault } from '../github/event.js';
import { type Point, trendSchema, withRun } from '../report/trend.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { ActionRun } from './job.js';
import { warn } from './log.js';

const TREND_FILE = 'scoreboard.json';

/** A file that is missing, damaged or of another version means no trend. */
async function readPoints(file: string): Promise<Point[]> {
  try {
    return trendSchema.parse(JSON.parse(await readFile(file, 'utf8'))).points;
  } catch {
    return [];
  }
}

/** A shard has only some of a target's cases, so its job leaves the scoreboard to the one that merges. */
function hasScoreboard({ event, inputs }: ActionRun, { targets }: Report): boolean {
  // A schedule always runs on the default branch, which its payload may not name.
  const isOnDefault = event.name === 'schedule' || isPushToDefault(event);
  return isOnDefault && !inputs.shard && targets.some(({ cases }) => cases.length > 0);
}

/**
 * The points of the scoreboard, or undefined for a run that has none. It adds this run to the file in the
 * cache's folder, so it must finish before that is saved.
 */
export async function recordTrend(
  run: ActionRun,
  report: Scrubbed<Report>,
  openCache?: () => Promise<string>,
): Promise<Point[] | undefined> {
  if (!hasScoreboard(run, report)) return undefined;
  // A cancelled job has no time to restore a cache.
  if (!openCache || run.signal.aborted) return [];
  try {
    const file = join(await openCache(), TREND_FILE);
    const points = withRun(await readPoints(file), report);
    await writeFile(file, JSON.stringify({ version: 1, points }));
    return points;
  } catch (error) {
    await warn(run.env, `Could not keep the scoreboard's trend: ${messageOf(error)}`);
    return [];
  }
}
