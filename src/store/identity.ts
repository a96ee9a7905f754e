// Version 2 of a trial's identity. The side is no part of it: one push's head is the next one's base, and
// two equal variants share every trial, so chance cannot tell them apart.

import { testersOf } from '../checks/judged.js';
import { memoised } from '../core/collections.js';
import { digest } from '../core/json.js';
import type { Revision } from '../git/revision.js';
import { checkKindOf, needsJudge } from '../registry.js';
import type { Slot } from '../stats/case-record.js';
import type { Side } from '../stats/case-trials.js';
import { DEFAULT_API, type ModelSpec } from '../suite/config.js';
import { type CaseVersion, checksOf, type Mock } from '../suite/suite.js';
import { isUnder } from '../target/layout.js';
import type { Variant } from '../target/target.js';
import { stopsAtTrigger } from '../target/triggering.js';

/** One trial to run. */
export interface TrialSpec {
  suitePath: string;
  version: CaseVersion;
  side: Side;
  variant: Variant;
  /** To which a slot that is not a sample is tied. */
  otherSide?: Variant;
  judge?: ModelSpec;
  /** Absent unless the case has a simulated user. */
  simulator?: ModelSpec;
  slot: Slot;
  control?: boolean;
  /** The version is the case's baseline form. This only labels the trial. */
  isFormer?: boolean;
}

export interface TrialIdentity {
  /** The same in every run, whatever is edited. */
  caseId: string;
  /** All that the agent can see. */
  runKey: string;
  /** Adds the checks and the judge. */
  gradeKey: string;
  /** Which of the trials with these keys it is. */
  slot: string;
}

/** What identity depends on beside the trial. */
export interface KeyContext {
  threshold: number;
  /** Names all the files of a side. */
  treeOf(revision: Revision): Promise<string>;
}

/** What a model can be told apart by. Its price is not part of that. */
export function modelIdentity(model: ModelSpec | undefined): unknown {
  if (!model) return null;
  // As text, because the model sees the order of a schema's keys.
  const params = Object.entries(model.params).map(([name, value]) => [name, JSON.stringify(value)]);
  return [model.name, model.api ?? DEFAULT_API, Object.fromEntries(params)];
}

/** Equal for two variants that differ in nothing that stepgate reads. */
export const variantFingerprint = memoised(({ target, model }: Variant): string =>
  digest(target.fingerprint, target.catalogFingerprint, target.reachFingerprint, modelIdentity(model)),
);

/** The model is sent a result as text, so the order of its keys counts. */
function resultTexts(mocks: Record<string, Mock[]>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(mocks).map(([tool, own]) => [tool, JSON.stringify(own.map(({ result }) => result))]),
  );
}

/** Adds nothing to the key of a case that has no simulated user. */
const playedBy = (simulator: ModelSpec | undefined): unknown[] =>
  simulator ? [modelIdentity(simulator)] : [];

/** A field that is not named here counts as seen by the agent, so a new one cannot be forgotten. */
const digestsOf = memoised(({ case: { spec }, settings }: CaseVersion): { run: string; grade: string } => {
  const { turns, checks, shouldTrigger, limits, ignoreTools: _diffOnly, ...ofCase } = spec;
  const {
    testers,
    judge,
    simulator,
    ignoreArguments: _alsoDiffOnly,
    timeoutSeconds: _neverAnOutcome,
    ...ofSuite
  } = settings;
  const steering = checksOf(spec).filter((check) => checkKindOf(check).steersHost);
  const asked = testersOf(spec, testers).map((tester) => ({ ...tester, model: modelIdentity(tester.model) }));
  const judging = needsJudge(spec) ? [modelIdentity(judge), asked] : null;
  return {
    run: digest(
      ofCase,
      ofSuite,
      [spec.mocks, settings.mocks].map(resultTexts),
      turns.map(({ input }) => input),
      [...new Set(steering.map(({ kind }) => kind))],
      ...playedBy(simulator),
    ),
    grade: digest(
      checks,
      turns.map((turn) => turn.checks),
      shouldTrigger,
      limits,
      judging,
    ),
  };
});

/** Equal for two versions of a case that would give one variant the same trial and the same grade. */
export function caseFingerprint(version: CaseVersion): string {
  const { run, grade } = digestsOf(version);
  return run + grade;
}

/** The user's code can read any file. Recordings are left out, or making one would outdate it. */
export async function treeIdentity(revision: Revision, recordings: string | undefined): Promise<string> {
  if (!recordings) return revision.treeId();
  const paths = (await revision.paths()).filter((path) => !isUnder(recordings, path));
  return digest(paths, await Promise.all(paths.map((path) => revision.contentId(path))));
}

export function caseIdOf(suitePath: string, version: CaseVersion): string {
  return digest(suitePath, version.case.name);
}

export async function identify(trial: TrialSpec, { threshold, treeOf }: KeyContext): Promise<TrialIdentity> {
  const { suitePath, version, variant, otherSide, judge, simulator, slot, control } = trial;
  const { spec } = version.case;
  // `verify` runs in a copy of the side, whatever the host.
  const filesOf = async ({ target }: Variant): Promise<string | null> =>
    target.runsCode || spec.verify !== undefined ? treeOf(target.revision) : null;
  const agent = control
    ? [variant.target.controlFingerprint, modelIdentity(variant.model)]
    : variantFingerprint(variant);
  const tiedTo =
    otherSide && slot.series !== 'sample' ? [variantFingerprint(otherSide), await filesOf(otherSide)] : null;
  const { run, grade } = digestsOf(version);
  // It decides whether the first message invokes a command or a hidden skill by name.
  const { command, skills } = variant.target;
  const invoking = command || skills?.own.isHidden ? [spec.shouldTrigger ?? null] : [];
  const ending = stopsAtTrigger(variant.target, spec) ? ['stops at trigger'] : [];
  const runKey = digest(agent, await filesOf(variant), run, ...invoking, ...ending, ...playedBy(simulator));
  return {
    caseId: caseIdOf(suitePath, version),
    runKey,
    gradeKey: digest(runKey, grade, needsJudge(spec) ? [modelIdentity(judge), threshold] : null),
    slot: `${slot.series}-${slot.index}${tiedTo ? `-${digest(tiedTo)}` : ''}`,
  };
}
