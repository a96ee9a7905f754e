import { resolve } from 'node:path';
import { parse } from 'yaml';
import { InputError, isError } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import { placeInRepository } from '../gate/local-run.js';
import { childOf, folderOf } from '../git/repo-path.js';
import type { Repository } from '../git/repository.js';
import type { Revision, Sides } from '../git/revision.js';
import { withOverlay } from '../git/tree-revision.js';
import { loadConfig } from '../load/load-config.js';
import { type FoundSuite, loadSuites } from '../plan/suite-pairs.js';
import type { Config } from '../suite/config.js';
import { isSkillFile } from '../suite/file-names.js';
import { isOffLimits, layoutOf } from '../target/layout.js';
import {
  type Candidate,
  type Comparison,
  chooseComparison,
  findCandidate,
  readCandidate,
  targetPathOf,
} from './candidates.js';
import type { Renaming } from './renaming.js';

type Overlay = Map<string, Buffer | null>;

/** Takes away every other suite, so that a run of all suites is a run of the chosen ones. */
async function withoutSuites(
  tree: Revision,
  config: Config,
  unwanted: readonly FoundSuite[],
): Promise<Overlay> {
  const overlay: Overlay = new Map(unwanted.map(({ source }) => [source.path, null]));
  const kept = config.suites.filter(({ cases }) => !overlay.has(cases));
  const bytes = kept.length < config.suites.length && (await tree.read(config.path));
  if (bytes) {
    const written = parse(decodeText(bytes), { merge: true, logLevel: 'error' });
    const suites = kept.map(({ cases, settings, marks }) => ({
      cases: `/${cases}`,
      ...settings,
      known_failing: marks && Object.fromEntries(marks.map(({ name, reason }) => [name, reason])),
    }));
    overlay.set(config.path, Buffer.from(JSON.stringify({ ...written, suites }, null, 2)));
  }
  return overlay;
}

/** Puts a candidate in the target's place. A skill's cases stay, and the candidate's own stay behind. */
async function overlayOf(
  candidate: Candidate,
  { place, resident, suites }: Comparison,
  tree: Revision,
): Promise<Overlay> {
  if (candidate === resident && (await tree.resolve(place))) return new Map();
  const files = await readCandidate(candidate, tree);
  if (!candidate.isFolder) return new Map([[place, files.get('') ?? null]]);
  const folder = folderOf(place);
  const layout = new Set([...(await layoutOf(tree)), place]);
  const caseFiles = new Set(suites.flatMap(({ suite }) => suite?.files ?? []));
  // A skill at the root shares its folder with the rest of the repository.
  const replaced = folder === '' ? [] : await tree.list(folder);
  const entries: [string, Buffer | null][] = [
    ...replaced.map((path): [string, null] => [path, null]),
    ...[...files].map(([name, content]): [string, Buffer] => [childOf(folder, name), content]),
  ];
  return new Map(
    entries.filter(([path]) => path === place || !(isOffLimits(layout, path) || caseFiles.has(path))),
  );
}

/** Two overlays of the working tree that differ only in which candidate is the target. */
async function sidesOfFiles(
  repository: Repository,
  a: Candidate,
  b: Candidate,
  suiteFile: string | undefined,
): Promise<{ sides: Sides; renaming: Renaming }> {
  if (a.isFolder !== b.isFolder) {
    throw new InputError(
      `One of ${a.shown} and ${b.shown} is a folder. Give two files, or two skill folders.`,
    );
  }
  const tree = await repository.workingTree();
  const { config, problems } = await loadConfig(tree, repository.prefix);
  if (problems.some(isError)) throw new InputError(problems);
  const suites = await loadSuites(tree, config, repository.prefix);
  const suitePath = suiteFile && placeInRepository(repository.root, suiteFile);
  const named = suites.filter(({ source }) => source.path === suitePath);
  if (suiteFile !== undefined && named.length === 0) {
    throw new InputError(`${suitePath ?? suiteFile} is not a suite here. \`stepgate validate\` lists them.`);
  }
  const comparison = await chooseComparison([a, b], suites, named, tree);

  // A file that names several targets stays whole, and planning passes over its other members.
  const wanted = new Set(comparison.suites.map(({ source }) => source.path));
  const unwanted = suites.filter(({ source }) => !wanted.has(source.path));
  const shared = await withoutSuites(tree, config, unwanted);
  // Left where it is, the other version of a skill would compete with this one in the catalog.
  for (const path of [a, b].map(targetPathOf)) {
    if (path !== undefined && path !== comparison.place && isSkillFile(path)) shared.set(path, null);
  }
  const sideOf = async (candidate: Candidate): Promise<Revision> =>
    withOverlay(tree, new Map([...shared, ...(await overlayOf(candidate, comparison, tree))]));
  return {
    sides: { ...(await repository.sides(await sideOf(a), await sideOf(b))), place: comparison.place },
    renaming: {
      place: b.isFolder ? folderOf(comparison.place) : comparison.place,
      isFolder: b.isFolder,
      base: a.shown,
      head: b.shown,
    },
  };
}

export async function resolveArguments(
  repository: Repository,
  names: [string, string],
  suite: string | undefined,
  cwd: string,
): Promise<{ sides: Sides; renaming?: Renaming }> {
  const [a, b] = await Promise.all(
    names.map(async (name) => {
      const file = await findCandidate(name, cwd, repository.root);
      const commit = await repository.history.findCommit(name);
      if (!file && !commit) throw new InputError(`"${name}" is not a file, a skill folder or a revision.`);
      return { name, file, commit };
    }),
  );
  if (a?.file && b?.file) {
    if (a.commit && b.commit && suite === undefined) {
      throw new InputError(
        `"${a.name}" and "${b.name}" name both paths and revisions. ` +
          `Write ./${a.name} for the path, or ${a.name}~0 for the revision.`,
      );
    }
    return sidesOfFiles(repository, a.file, b.file, suite && resolve(cwd, suite));
  }
  if (!a?.commit || !b?.commit) {
    const [path, revision] = a?.file ? names : names.toReversed();
    throw new InputError(`"${path}" is a path and "${revision}" is a revision. Give two of a kind.`);
  }
  if (suite !== undefined) {
    throw new InputError(
      '--suite goes with two files. Two revisions run every suite; narrow them with --case.',
    );
  }
  return {
    sides: await repository.sides(await repository.revision(a.commit), await repository.revision(b.commit)),
  };
}
