import { diffArrays } from 'diff';
import { groupBy } from '../core/collections.js';
import { messageOf } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import type { Repository } from '../git/repository.js';
import type { Revision } from '../git/revision.js';
import { tipOf } from '../github/event.js';
import { fetchTip } from '../github/event-sides.js';
import { casesOf } from '../report/case-facts.js';
import type { Report } from '../schema/report.js';
import type { ActionRun } from './job.js';
import { warn } from './log.js';

type Place = { path: string; line: number };

const DIFF_MILLISECONDS = 2000;

/** The lines of the head that a report points at. */
function placesIn(report: Report): Place[] {
  const cases = casesOf(report);
  return [
    ...cases
      .filter(({ examChange }) => examChange !== 'removed')
      .map(({ suite, line }) => ({ path: suite, line })),
    ...cases.flatMap(({ blame }) =>
      blame.flatMap(({ path, startLine, endLine }) => [startLine, endLine].map((line) => ({ path, line }))),
    ),
    ...report.problems.flatMap(({ path, line }) => (line === undefined ? [] : { path, line })),
  ];
}

/** For each line of the merge, its line on the tip. One that the tip lacks gets the line beside the gap. */
function alignLines(merged: string[], tip: string[]): number[] {
  const lines: number[] = [];
  let next = 1;
  for (const { added, removed, count } of diffArrays(merged, tip, { timeout: DIFF_MILLISECONDS }) ?? []) {
    for (let left = count; left > 0; left--) {
      if (!added) lines.push(Math.min(next, tip.length));
      if (!removed) next++;
    }
  }
  return lines;
}

/** Those places of a test merge that have another line number on the branch tip, where GitHub shows them. */
async function findTipLines(
  places: readonly Place[],
  merge: Revision,
  tip: Revision,
): Promise<NonNullable<Report['tipLines']>> {
  const linesOf = (bytes: Buffer): string[] => decodeText(bytes).replace(/\n$/, '').split('\n');
  const moved: NonNullable<Report['tipLines']> = [];
  for (const [path, own] of groupBy(places, (place) => place.path)) {
    if ((await merge.contentId(path)) === (await tip.contentId(path))) continue;
    const [merged, onTip] = await Promise.all([merge.read(path), tip.read(path)]);
    const aligned = merged && onTip ? alignLines(linesOf(merged), linesOf(onTip)) : [];
    for (const line of new Set(own.map((place) => place.line))) {
      const tipLine = aligned[line - 1] ?? line;
      if (tipLine !== line) moved.push({ path, line, tipLine });
    }
  }
  return moved;
}

/** Line numbers change no verdict, so a failure is only a warning. */
export async function tipLinesOf(
  { env, inputs, job, event, signal }: ActionRun,
  repository: Repository,
  report: Report,
): Promise<Report['tipLines']> {
  const places = placesIn(report);
  const isTestMerge = (tipOf(event) ?? report.head) !== report.head;
  if (!isTestMerge || places.length === 0 || signal.aborted) return undefined;
  try {
    const tip = await fetchTip(repository, event, { token: inputs.githubToken, serverUrl: job.serverUrl });
    const moved = await findTipLines(places, await repository.revision(report.head), tip);
    return moved.length > 0 ? moved : undefined;
  } catch (error) {
    await warn(
      env,
      `Could not read the branch tip, so line numbers are the test merge's: ${messageOf(error)}`,
    );
    return undefined;
  }
}
