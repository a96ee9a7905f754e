import { distinctProblems, type Problem } from '../core/errors.js';
import { openRepository } from '../git/repository.js';
import type { Revision } from '../git/revision.js';
import { unsentWarnings } from '../hosts/unsent.js';
import { findIdleCases } from '../load/find-suites.js';
import { loadConfig } from '../load/load-config.js';
import { type LoadedSuite, loadSuite, splitByTarget, straySharedMarks } from '../load/load-suite.js';
import { deadDependencies } from '../plan/blind-spots.js';
import type { GateOptions } from '../plan/options.js';
import { loadSuites } from '../plan/suite-pairs.js';
import { labelOf, loadAlone, targetProblems } from '../plan/variants.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { Config, Policy } from '../suite/config.js';

export interface Validation {
  suites: { path: string; target: string; cases: number }[];
  problems: Problem[];
}

/** The files that would run if `suites:` listed them. Until then their faults stop nothing. */
async function loadUnlisted(revision: Revision, config: Config, directory: string): Promise<LoadedSuite[]> {
  const idle = (await findIdleCases(revision, config, directory)).filter(
    ({ format }) => format.needsOnlyEntry,
  );
  const sources = await splitByTarget(
    revision,
    idle.map(({ path, format }) => ({ path, format: format.name })),
  );
  return Promise.all(sources.map((source) => loadSuite(revision, source, config)));
}

/** Loads every suite and its target, and calls no model. */
async function validateRevision(
  revision: Revision,
  directory: string,
): Promise<Validation & { policy: Policy }> {
  const { config, problems: ofConfig } = await loadConfig(revision, directory);
  const found = await loadSuites(revision, config, directory);
  const unlisted = await loadUnlisted(revision, config, directory);
  const loaded = found.flatMap(({ suite }) => suite ?? []);
  const ofTargets = await Promise.all(
    loaded.map(async (suite) => {
      const { variant, fault } = await loadAlone(revision, suite, directory);
      if (!variant) return targetProblems(suite, fault);
      return [...variant.target.warnings, ...(await unsentWarnings(suite, variant.target))];
    }),
  );
  const problems = distinctProblems([
    ...ofConfig,
    ...found.flatMap((item) => item.problems),
    ...straySharedMarks(found, config.path),
    ...ofTargets.flat(),
    ...unlisted.flatMap((item) =>
      item.problems.map((problem): Problem => ({ ...problem, severity: 'warning' })),
    ),
    ...(await deadDependencies(revision, loaded)),
  ]);
  return {
    suites: loaded.map(({ path, target, cases }) => ({
      path,
      target: labelOf(target),
      cases: cases.length,
    })),
    problems,
    policy: config.policy,
  };
}

export async function validateWorkingTree(
  cwd: string,
  run: Pick<GateOptions, 'endpoint' | 'env'>,
): Promise<Scrubbed<Validation>> {
  const repository = await openRepository(cwd, run.env);
  try {
    const { policy, ...found } = await validateRevision(await repository.workingTree(), repository.prefix);
    return await scrubberFor(run, policy).scrub(found);
  } finally {
    await repository.close();
  }
}
