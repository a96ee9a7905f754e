// Which of a target's changed files no case saw.

import type { PlannedSuite } from '../../plan/plan.js';
import type { DecidedCase } from '../../run/case-run.js';
import type { TargetBasis } from '../../schema/report.js';
import type { Trial } from '../../schema/trial.js';
import { trialsBySide } from '../../stats/case-trials.js';
import type { GatePolicy } from '../../suite/config.js';
import type { Unseen } from '../unseen-text.js';

type Edit = TargetBasis['edit'];

const VERDICTS = { fail: 'FAIL', flag: 'FLAG', ignore: 'PASS' } as const;

/** The files that a case's trials read. One that both sides sent alike held no edit, whatever it read of a file. */
function readBy({ trials }: DecidedCase): string[] {
  const { base, head } = trialsBySide(trials);
  const apart = (own: Trial[], other: Trial[]): Trial[] =>
    own.filter(({ requests }) => !other.some((trial) => trial.requests === requests));
  return [...apart(base, head), ...apart(head, base)].flatMap(({ trace }) => trace.seen ?? []);
}

/** By any of the run's cases, since another skill's agent may read a target's file too. */
export function filesRead(records: readonly DecidedCase[]): Set<string> {
  return new Set(records.flatMap(readBy));
}

/** Undefined unless every case ran, and every trial says what it read. `records` are the cases of `suites`. */
export function editOf(
  suites: readonly PlannedSuite[],
  records: readonly DecidedCase[],
  read: ReadonlySet<string>,
  policy: GatePolicy,
): Edit {
  const tells = ({ error, trials }: DecidedCase): boolean => {
    const { base, head } = trialsBySide(trials);
    return !error && head.length > 0 && [...base, ...head].every(({ trace }) => trace.seen);
  };
  if (!suites.every(({ edit }) => edit) || !records.every(tells)) return undefined;
  const files = suites.flatMap(({ edit }) => edit ?? []);
  const seen = files.filter(
    ({ shown, realPaths }) => shown === 'all' || realPaths.some((path) => read.has(path)),
  );
  const mayFail = !suites.some(({ smoke }) => smoke);
  return {
    files: files.map(({ path }) => path),
    seen: seen.map(({ path }) => path),
    isTested: seen.length > 0 || files.some(({ shown }) => shown === 'some'),
    ifUntested: policy.unseen === 'fail' && !mayFail ? 'FLAG' : VERDICTS[policy.unseen],
  };
}

/** A file was seen when any shard saw it, and nothing is known when any shard cannot tell. */
export function joinEdits(edits: readonly Edit[]): Edit {
  const known = edits.filter((edit) => edit !== undefined);
  const [first] = known;
  if (!first || known.length < edits.length) return undefined;
  return {
    ...first,
    files: known.flatMap(({ files }) => files),
    seen: known.flatMap(({ seen }) => seen),
    isTested: known.some(({ isTested }) => isTested),
  };
}

export function unseenIn(edit: Edit): Unseen {
  const seen = new Set(edit?.seen);
  const unseen = [...new Set(edit?.files)].filter((path) => !seen.has(path)).sort();
  if (unseen.length === 0) return {};
  return { unseen, untested: edit?.isTested ? undefined : edit?.ifUntested };
}
