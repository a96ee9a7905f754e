// A narrowed run: the suites and cases that its arguments, `--tag` and `--case` choose, changed or not.

import picomatch from 'picomatch';
import { distinctProblems, formatProblem, InputError, isError } from '../core/errors.js';
import { count, listOf } from '../core/wording.js';
import { resolvePath } from '../git/repo-path.js';
import { targetPaths } from '../suite/suite.js';
import { isUnder } from '../target/layout.js';
import { casePrefix } from './cases.js';
import type { PlanContext } from './context.js';
import type { Selection } from './options.js';
import type { PlannedCase, PlannedSuite } from './plan.js';
import type { SuitePlan } from './plan-suite.js';
import type { SuitePair } from './suite-pairs.js';
import { labelOf } from './variants.js';

/** A suite that may be named. One that does not load has only its pair. */
interface Candidate {
  planned?: PlannedSuite;
  pair?: SuitePair;
}

type PairPlan = SuitePlan & { pair: SuitePair };

function pathsOf({ planned, pair }: Candidate): string[] {
  const found = pair?.head ?? pair?.base;
  const spec = planned?.head.target.spec ?? found?.target;
  return [
    planned?.suite.path ?? found?.source.path ?? [],
    spec ? [labelOf(spec), ...targetPaths(spec.ref)] : [],
    planned?.head.target.files ?? [],
  ].flat();
}

/**
 * A suite goes by its file, by its target's name or any of its target's files, or by a folder above those.
 * No names choose every suite. Throws for a name that fits none.
 */
export function namedSuites<T extends Candidate>(
  suites: readonly T[],
  names: readonly string[],
  { directory, settings }: PlanContext,
): T[] {
  const named = names.flatMap((name) => {
    const path = resolvePath(directory, name.replaceAll('\\', '/'));
    const isAtPath = (own: string): boolean => path !== undefined && (own === path || isUnder(path, own));
    const found = suites.filter(
      (item) => item.planned?.head.target.name === name || pathsOf(item).some(isAtPath),
    );
    if (found.length > 0) return found;
    const labels = [...new Set(suites.flatMap(({ planned }) => planned?.head.target.label ?? []))];
    const known =
      labels.length > 0 ? `Name one of ${listOf(labels, 10)}, a suite's file or a folder, or write` : 'Write';
    const excluded = settings.policy.exclude.length > 0 ? ' What "exclude" leaves out cannot be named.' : '';
    throw new InputError(
      `No suite has the target "${name}", and none is at that path. ${known} a suite with "stepgate init --target".${excluded}`,
    );
  });
  const chosen = new Set(names.length > 0 ? named : suites);
  return suites.filter((item) => chosen.has(item));
}

const tagsOf = ({ current, former }: PlannedCase): string[] =>
  [current, former].flatMap((version) => version?.case.tags ?? []);

function matchingCases(
  { cases, head: { target } }: PlannedSuite,
  { tags, caseGlob }: Selection,
): PlannedCase[] {
  const tagged = cases.filter((item) => tags.length === 0 || tagsOf(item).some((tag) => tags.includes(tag)));
  if (caseGlob === undefined) return tagged;
  const prefix = casePrefix(target.type, target.label);
  const globs = [caseGlob, caseGlob.startsWith(prefix) ? caseGlob.slice(prefix.length) : ''].filter(Boolean);
  const matches = picomatch(globs, { dot: true, bash: true });
  return tagged.filter(({ name }) => globs.includes(name) || matches(name));
}

function noMatchText(plans: readonly PairPlan[], { tags, caseGlob }: Selection): string {
  const wanted = [
    ...(caseGlob === undefined ? [] : [`matches "${caseGlob}"`]),
    ...(tags.length > 0 ? [`has the tag ${tags.map((tag) => `"${tag}"`).join(' or ')}`] : []),
  ];
  const cases = plans.flatMap(({ planned }) => planned?.cases ?? []);
  const [kind, known] =
    tags.length > 0 ? ['tags', cases.flatMap(tagsOf)] : ['cases', cases.map(({ name }) => name)];
  const quoted = [...new Set(known)].map((name) => `"${name}"`);
  const broken = plans.flatMap(({ loadProblems = [] }) => loadProblems).find(isError);
  return [
    `No case in the ${count(plans.length, 'suite')} ${wanted.join(' and ') || 'can run'}.`,
    quoted.length > 0 ? `The ${kind} are ${listOf(quoted, 10)}.` : `There are no ${kind}.`,
    ...(broken ? [`A suite that does not load was not searched: ${formatProblem(broken)}`] : []),
  ].join(' ');
}

/** The plans of the chosen suites, each with its chosen cases alone. Throws when there are none. */
export function chooseCases(plans: readonly PairPlan[], only: Selection, context: PlanContext): SuitePlan[] {
  const named = namedSuites(plans, only.suites, context);
  const namesSuites = only.suites.length > 0;
  const problems = named.flatMap((plan) => (namesSuites && plan.loadProblems) || plan.problems);
  if (problems.some(isError)) throw new InputError(distinctProblems(problems));

  const matching = named.flatMap(({ planned, ...plan }) =>
    planned ? [{ plan, planned, cases: matchingCases(planned, only) }] : [],
  );
  // Suites share names, and the one that a report's `--case NAME` means is in a suite that the change reaches.
  const meansAffected = only.caseGlob !== undefined && !namesSuites;
  const affected = new Set(
    matching.flatMap(({ cases }) =>
      cases.filter(({ isUnaffected }) => !isUnaffected).map(({ name }) => name),
    ),
  );
  const chosen = matching.flatMap(({ plan, planned, cases }) => {
    const kept = cases.filter(
      ({ name, isUnaffected }) => !(meansAffected && isUnaffected && affected.has(name)),
    );
    return kept.length > 0 ? [{ ...plan, planned: { ...planned, cases: kept } }] : [];
  });
  if (chosen.length === 0) throw new InputError(noMatchText(named, only));
  return chosen;
}

export const NARROWED_NOTE = 'Only the chosen cases ran, so this says nothing of the rest of the change.';
