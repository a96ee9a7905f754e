import { InputError } from '../../core/errors.js';
import type { FoundSuite } from '../../gate/plan/suite-pairs.js';
import type { Revision } from '../../git/revision.js';
import { targetPaths } from '../../suite/target-paths.js';
import { isSkillFile } from '../../target/layout.js';
import { type Contender, targetPathOf } from './contender.js';

/** The suites to run, and the target file whose place each contender takes in turn. */
export interface Arena {
  suites: FoundSuite[];
  place: string;
  /** The contender that is there already. */
  resident?: Contender;
}

function targetFiles({ suite }: FoundSuite): string[] {
  return targetPaths(suite?.subject.target);
}

async function arenaOf(
  resident: Contender,
  suites: readonly FoundSuite[],
  tree: Revision,
): Promise<Arena | undefined> {
  const place = targetPathOf(resident);
  if (place === undefined) return undefined;
  const own: FoundSuite[] = [];
  for (const found of suites) {
    // A broken suite is chosen too, so that the gate reports what is wrong with it.
    const paths = found.suite ? targetFiles(found) : found.concerns;
    const real = await Promise.all(paths.map(async (path) => (await tree.resolve(path)) ?? path));
    if (real.includes(place)) own.push(found);
  }
  return own.length > 0 ? { suites: own, place, resident } : undefined;
}

/** A's suites, or else B's. A suite that is named need target neither. */
export async function chooseArena(
  [a, b]: [Contender, Contender],
  suites: readonly FoundSuite[],
  named: FoundSuite | undefined,
  tree: Revision,
): Promise<Arena> {
  const candidates = named ? [named] : suites;
  const arena = (await arenaOf(a, candidates, tree)) ?? (await arenaOf(b, candidates, tree));
  if (arena) return arena;
  if (!named) {
    throw new InputError(
      `No suite targets ${a.shown} or ${b.shown}. Name the cases to run with --suite FILE.`,
    );
  }
  if (!named.suite) throw new InputError(named.problems);
  const [place, ...others] = targetFiles(named);
  if (place === undefined || others.length > 0) {
    throw new InputError(
      `The target of ${named.source.path} is not one file, so it is unclear what ${a.shown} should replace. ` +
        "Compare one of the target's own files with its new version.",
    );
  }
  if (a.isFolder && !isSkillFile(place)) {
    throw new InputError(`${named.source.path} targets ${place}, which is not a skill. Compare two files.`);
  }
  return { suites: [named], place };
}
