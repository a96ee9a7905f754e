import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../core/collections.js';
import { canonicalJson } from '../core/json.js';
import type { FileSource, Revision } from '../git/revision.js';
import { exclusionOf } from '../load/exclusion.js';
import { findSuites, type SuiteSource } from '../load/find-suites.js';
import { type LoadedSuite, loadSuite, splitByTarget } from '../load/load-suite.js';
import type { BySide } from '../stats/case-trials.js';
import type { Config } from '../suite/config.js';
import type { TargetSpec } from '../suite/suite.js';
import type { PlanContext } from './context.js';

type Read = (revision: Revision) => Promise<unknown>;

/**
 * Reads a revision and notes every question. Whatever is built from the answers alone
 * also holds for any other revision that gives the same answers.
 */
class ReadTracker implements FileSource {
  private readonly questions = new Map<string, Read>();

  constructor(private readonly revision: Revision) {}

  paths(): Promise<readonly string[]> {
    this.questions.set('paths', (revision) => revision.paths());
    return this.revision.paths();
  }

  list(folder: string): Promise<string[]> {
    this.questions.set(`list ${folder}`, (revision) => revision.list(folder));
    return this.revision.list(folder);
  }

  resolve(path: string): Promise<string | undefined> {
    this.questions.set(`resolve ${path}`, (revision) => revision.resolve(path));
    return this.revision.resolve(path);
  }

  read(path: string): Promise<Buffer | undefined> {
    this.questions.set(`read ${path}`, (revision) => revision.contentId(path));
    return this.revision.read(path);
  }

  async agreesWith(other: Revision): Promise<boolean> {
    for (const ask of this.questions.values()) {
      if (!isDeepStrictEqual(await ask(this.revision), await ask(other))) return false;
    }
    return true;
  }
}

export interface FoundSuite extends LoadedSuite {
  source: SuiteSource;
}

/** One suite as the two sides have it. At least one does. */
export interface SuitePair {
  head?: FoundSuite;
  base?: FoundSuite;
  /** It is a smoke set, whose cases are no part of the change. */
  isGenerated?: boolean;
}

async function sourcesOf(revision: Revision, config: Config, directory: string): Promise<SuiteSource[]> {
  return splitByTarget(revision, await findSuites(revision, config, directory));
}

const keyOf = ({ path, member }: SuiteSource): string => JSON.stringify([path, member?.name]);

/** Less those that the config excludes. */
export async function loadSuites(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<FoundSuite[]> {
  const sources = await sourcesOf(revision, config, directory);
  const { hasSuite } = exclusionOf(config.policy);
  const all = await Promise.all(sources.map((source) => loadFrom(revision, source, config)));
  return all.filter((found) => !hasSuite(found));
}

async function loadFrom(files: FileSource, source: SuiteSource, config: Config): Promise<FoundSuite> {
  return { source, ...(await loadSuite(files, source, config)) };
}

export function haveSameDefaults({ base, head }: BySide<Config>): boolean {
  return JSON.stringify(base.defaults?.settings) === JSON.stringify(head.defaults?.settings);
}

/** The head's suites and the baseline's. One that both would read alike is read once, and shared. */
async function loadBothSides({ sides, settings, directory }: PlanContext): Promise<BySide<FoundSuite[]>> {
  const readings = await Promise.all(
    (await sourcesOf(sides.head, settings.head, directory)).map(async (source) => {
      const reads = new ReadTracker(sides.head);
      return { reads, found: await loadFrom(reads, source, settings.head) };
    }),
  );
  const head = readings.map(({ found }) => found);
  const { base } = sides;
  if (!base) return { head, base: [] };

  const byKey = new Map(readings.map((reading) => [keyOf(reading.found.source), reading]));
  const canShare = settings.base.path === settings.head.path && haveSameDefaults(settings);
  const loadOnBase = async (source: SuiteSource): Promise<FoundSuite> => {
    const twin = canShare ? byKey.get(keyOf(source)) : undefined;
    const isSame =
      twin &&
      isDeepStrictEqual(twin.found.source, source) &&
      // The order of an entry's keys can reach the model.
      JSON.stringify(twin.found.source.entry?.settings) === JSON.stringify(source.entry?.settings) &&
      (await twin.reads.agreesWith(base));
    return isSame ? twin.found : loadFrom(base, source, settings.base);
  };
  return {
    head,
    base: await Promise.all((await sourcesOf(base, settings.base, directory)).map(loadOnBase)),
  };
}

/** The spec with its target's files under the names that the other side has for them. */
export function renameTarget(spec: TargetSpec, rename: (path: string) => string): TargetSpec {
  const { ref } = spec;
  if (ref.kind === 'files') return { ...spec, ref: { ...ref, paths: ref.paths.map(rename) } };
  if (ref.kind === 'template')
    return { ...spec, ref: { ...ref, path: rename(ref.path), paths: ref.paths.map(rename) } };
  return ref.kind === 'constant' ? { ...spec, ref: { ...ref, path: rename(ref.path) } } : spec;
}

/** Among the targets of one file: the same prompt on the same model is the best match, and any other the worst. */
function likeness(head: FoundSuite, base: FoundSuite): number {
  const [ours, theirs] = [head, base].map(({ target }) => ({
    prompt: target?.ref.kind === 'template' && target.ref.prompt.name,
    model: canonicalJson(target?.model ?? null),
  }));
  const isNamedAlike = head.source.member?.name === base.source.member?.name;
  return (
    (isNamedAlike ? 4 : 0) +
    (ours?.prompt === theirs?.prompt ? 2 : 0) +
    (ours?.model === theirs?.model ? 1 : 0)
  );
}

/**
 * Pairs suites by path, then by git's renames, then by target. One that the change moves under `exclude`
 * is left with its baseline alone, so it counts as removed and runs one last time.
 */
export async function pairSuites(context: PlanContext): Promise<SuitePair[]> {
  const { changed } = context;
  const { hasSuite } = exclusionOf(context.settings.policy);
  const both = await loadBothSides(context);
  const heads = both.head.filter((found) => !hasSuite(found));
  const bases = both.base.filter((found) => !hasSuite(found));
  const unpaired = new Set(bases);
  const pairs = heads.map((head): SuitePair & { head: FoundSuite } => ({ head }));
  const byPath = groupBy(bases, ({ source }) => source.path);
  const inSameFile = (head: FoundSuite): FoundSuite[] => byPath.get(changed.onBase(head.source.path)) ?? [];
  const matches = pairs.flatMap((pair) =>
    inSameFile(pair.head).map((base) => ({ pair, base, score: likeness(pair.head, base) })),
  );
  for (const { pair, base } of matches.sort((a, b) => b.score - a.score))
    if (!pair.base && unpaired.delete(base)) pair.base = base;
  // A file that no longer loads has not lost its other targets.
  for (const { pair, base } of matches) if (!pair.head.suite) unpaired.delete(base);
  for (const pair of pairs) {
    if (pair.base || !pair.head.suite) continue;
    const target = canonicalJson(renameTarget(pair.head.suite.target, changed.onBase).ref);
    pair.base = [...unpaired].find(({ suite }) => canonicalJson(suite?.target.ref) === target);
    if (pair.base) unpaired.delete(pair.base);
  }
  return [...pairs, ...[...unpaired].map((base) => ({ base }))];
}
