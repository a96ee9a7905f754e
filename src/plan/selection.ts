// A narrowed run: the suites and cases that its arguments, `--tag` and `--case` choose, changed or not.

import picomatch from 'picomatch';
import { distinctProblems, formatProblem, InputError, isError } from '../core/errors.js';
import { createRanking } from '../core/ranking.js';
import { count, listOf } from '../core/wording.js';
import { resolvePath } from '../git/repo-path.js';
import { exclusionOf } from '../load/exclusion.js';
import { isSkillFile } from '../suite/file-names.js';
import { likelyName } from '../suite/likely-name.js';
import { type Suite, targetPaths } from '../suite/suite.js';
import { isUnder } from '../target/layout.js';
import { casePrefix } from './cases.js';
import type { PlanContext } from './context.js';
import type { Selection } from './options.js';
import { type PlannedCase, type PlannedSuite, versionsOf } from './plan.js';
import type { SuitePlan } from './plan-suite.js';
import { loadSuites, type SuitePair } from './suite-pairs.js';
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

const tagsOf = (item: PlannedCase): string[] => versionsOf(item).flatMap((version) => version.case.tags);
const quoted = (name: string): string => `"${name}"`;

/** `prefix` is the `casePrefix` of the cases' target, which the glob may start with. */
function caseMatcher(
  { tags, caseGlob }: Selection,
  prefix: string,
): (name: string, own: readonly string[]) => boolean {
  const isTagged = (own: readonly string[]): boolean =>
    tags.length === 0 || own.some((tag) => tags.includes(tag));
  if (caseGlob === undefined) return (_name, own) => isTagged(own);
  const globs = [caseGlob, caseGlob.startsWith(prefix) ? caseGlob.slice(prefix.length) : ''].filter(Boolean);
  const matches = picomatch(globs, { dot: true, bash: true });
  return (name, own) => isTagged(own) && (globs.includes(name) || matches(name));
}

function matchingCases({ cases, head: { target } }: PlannedSuite, only: Selection): PlannedCase[] {
  const matches = caseMatcher(only, casePrefix(target.type, target.label));
  return cases.filter((item) => matches(item.name, tagsOf(item)));
}

/** The head's suites that would have had a chosen case, but for `exclude`. */
async function excludedMatches(
  only: Selection,
  { sides, settings, directory }: PlanContext,
): Promise<string[]> {
  const { head, policy } = settings;
  if (policy.exclude.length === 0) return [];
  const all = await loadSuites(sides.head, { ...head, policy: { ...policy, exclude: [] } }, directory);
  const hasMatch = ({ target, cases }: Suite): boolean => {
    const label = labelOf(target);
    const matches = caseMatcher(only, casePrefix(isSkillFile(label) ? 'skill' : 'prompt', label));
    return cases.some(({ name, tags }) => matches(name, tags));
  };
  const excluded = all.filter(exclusionOf(policy).hasSuite).flatMap(({ suite }) => suite ?? []);
  return [...new Set(excluded.filter(hasMatch).map(({ path }) => path))];
}

/** Suggests a name that is spelt alike, and lists first those that share the most words with what was written. */
function choicesText(kind: string, written: string, names: readonly string[]): string {
  const known = [...new Set(names)];
  if (known.length === 0) return `There are no ${kind}.`;
  const likely = likelyName(written.replaceAll('*', ''), known);
  const ranked = createRanking(known, (name) => name)(written);
  return `${likely ? `Did you mean "${likely}"? ` : ''}The ${kind} are ${listOf(ranked.map(quoted), 10)}.`;
}

/** The tags when none of the chosen ones is in use, and otherwise the cases that have one. */
function alternativesText(plans: readonly PairPlan[], only: Selection): string {
  const { tags, caseGlob = '' } = only;
  const suites = plans.flatMap(({ planned }) => planned ?? []);
  const names = suites.flatMap((planned) => {
    const { type, label } = planned.head.target;
    return matchingCases(planned, { ...only, caseGlob: undefined }).map(
      ({ name }) => casePrefix(type, label) + name,
    );
  });
  const [tag] = tags;
  if (tag === undefined) return choicesText('cases', caseGlob, names);
  if (names.length > 0) return choicesText('tagged cases', caseGlob, names);
  return choicesText('tags', tag, suites.flatMap(({ cases }) => cases).flatMap(tagsOf));
}

function noMatchText(plans: readonly PairPlan[], only: Selection, excluded: readonly string[]): string {
  const { tags, caseGlob } = only;
  const wanted = [
    ...(caseGlob === undefined ? [] : [`matches "${caseGlob}"`]),
    ...(tags.length > 0 ? [`has the tag ${tags.map(quoted).join(' or ')}`] : []),
  ];
  const broken = plans.flatMap(({ loadProblems = [] }) => loadProblems).find(isError);
  return [
    `No case in the ${count(plans.length, 'suite')} ${wanted.join(' and ') || 'can run'}.`,
    excluded.length > 0
      ? `There is one in ${listOf(excluded)}, which "exclude" leaves out. Narrowing "exclude" takes effect once it is merged, or at once with --base none.`
      : alternativesText(plans, only),
    ...(broken ? [`A suite that does not load was not searched: ${formatProblem(broken)}`] : []),
  ].join(' ');
}

/** The plans of the chosen suites, each with its chosen cases alone. Throws when there are none. */
export async function chooseCases(
  plans: readonly PairPlan[],
  only: Selection,
  context: PlanContext,
): Promise<SuitePlan[]> {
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
  if (chosen.length > 0) return chosen;
  throw new InputError(noMatchText(named, only, await excludedMatches(only, context)));
}

export const NARROWED_NOTE = 'Only the chosen cases ran, so this says nothing of the rest of the change.';
