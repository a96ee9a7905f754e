import { readdir, readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import { placeInRepository } from '../gate/local-run.js';
import { childOf } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import type { FoundSuite } from '../plan/suite-pairs.js';
import { isSkillFile, SKILL_FILE } from '../suite/file-names.js';
import { targetPaths } from '../suite/suite.js';

/** A file or a skill folder that `compare` was given. */
export interface Candidate {
  /** From the repository root, or absolute when it lies outside. */
  shown: string;
  absolute: string;
  /** From the repository root. Undefined when it lies outside. */
  inside?: string;
  isFolder: boolean;
}

const statOf = (path: string) => stat(path).catch(() => undefined);

export async function findCandidate(name: string, cwd: string, root: string): Promise<Candidate | undefined> {
  const absolute = resolve(cwd, name);
  const isFolder = (await statOf(absolute))?.isDirectory() ?? false;
  if (!(await statOf(isFolder ? join(absolute, SKILL_FILE) : absolute))?.isFile()) return undefined;
  const inside = placeInRepository(root, absolute);
  return { shown: inside ?? absolute, absolute, inside, isFolder };
}

/** The file that a suite would name as its target. */
export function targetPathOf({ inside, isFolder }: Candidate): string | undefined {
  return inside !== undefined && isFolder ? childOf(inside, SKILL_FILE) : inside;
}

async function namesOnDisk(root: string, folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    if (entry.name === '.git' || entry.name === 'node_modules') continue;
    const name = childOf(folder, entry.name);
    if (entry.isDirectory()) names.push(...(await namesOnDisk(root, name)));
    else if ((await statOf(join(root, name)))?.isFile()) names.push(name);
  }
  return names;
}

/** Content by name in the folder. A lone file is named `''`. */
export async function readCandidate(candidate: Candidate, tree: Revision): Promise<Map<string, Buffer>> {
  const { absolute, inside, isFolder, shown } = candidate;
  try {
    if (!isFolder) return new Map([['', await readFile(absolute)]]);
    // Git's listing leaves out what is ignored, unless the skill itself is.
    const listed = inside ? (await tree.list(inside)).map((path) => path.slice(inside.length + 1)) : [];
    const files = new Map<string, Buffer>();
    for (const name of listed.includes(SKILL_FILE) ? listed : await namesOnDisk(absolute, '')) {
      files.set(name, await readFile(join(absolute, name)));
    }
    return files;
  } catch (error) {
    throw new InputError(`Cannot read ${shown}: ${messageOf(error)}`);
  }
}

/** The suites to run, and the target file whose place each candidate takes in turn. */
export interface Comparison {
  suites: readonly FoundSuite[];
  place: string;
  /** The candidate that is there already. */
  resident?: Candidate;
}

async function comparisonOf(
  resident: Candidate,
  suites: readonly FoundSuite[],
  tree: Revision,
): Promise<Comparison | undefined> {
  const place = targetPathOf(resident);
  if (place === undefined) return undefined;
  const own: FoundSuite[] = [];
  for (const found of suites) {
    // A broken suite is chosen too, so that the gate reports what is wrong with it.
    const paths = found.suite ? targetPaths(found.suite.target.ref) : found.concerns;
    const real = await Promise.all(paths.map(async (path) => (await tree.resolve(path)) ?? path));
    if (real.includes(place)) own.push(found);
  }
  return own.length > 0 ? { suites: own, place, resident } : undefined;
}

/** A's suites, or else B's. `named` are those of the file that `--suite` gives, which need target neither. */
export async function chooseComparison(
  [a, b]: [Candidate, Candidate],
  suites: readonly FoundSuite[],
  named: readonly FoundSuite[],
  tree: Revision,
): Promise<Comparison> {
  const [first] = named;
  const eligible = first ? named : suites;
  const comparison = (await comparisonOf(a, eligible, tree)) ?? (await comparisonOf(b, eligible, tree));
  if (comparison) return comparison;
  if (!first) {
    throw new InputError(
      `No suite targets ${a.shown} or ${b.shown}. Name the cases to run with --suite FILE.`,
    );
  }
  const broken = named.find(({ suite }) => !suite);
  if (broken) throw new InputError(broken.problems);
  const [place, ...others] = new Set(named.flatMap(({ suite }) => targetPaths(suite?.target.ref)));
  if (place === undefined || others.length > 0) {
    throw new InputError(
      `The target of ${first.source.path} is not one file, so it is unclear what ${a.shown} should replace. ` +
        "Compare one of the target's own files with its new version.",
    );
  }
  if (a.isFolder && !isSkillFile(place)) {
    throw new InputError(`${first.source.path} targets ${place}, which is not a skill. Compare two files.`);
  }
  return { suites: named, place };
}
