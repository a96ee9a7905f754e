import { isDeepStrictEqual } from 'node:util';
import { canonicalJson } from '../core/json.js';
import type { FileSource, Revision } from '../git/revision.js';
import { exclusionOf } from '../load/exclusion.js';
import { findSuites, type LoadedSuite, loadSuite, type SuiteSource } from '../load/load-suite.js';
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

/** Less those that the config excludes. */
export async function loadSuites(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<FoundSuite[]> {
  const sources = await findSuites(revision, config, directory);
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
    (await findSuites(sides.head, settings.head, directory)).map(async (source) => {
      const reads = new ReadTracker(sides.head);
      return { reads, found: await loadFrom(reads, source, settings.head) };
    }),
  );
  const head = readings.map(({ found }) => found);
  const { base } = sides;
  if (!base) return { head, base: [] };

  const byPath = new Map(readings.map((reading) => [reading.found.source.path, reading]));
  const canShare = settings.base.path === settings.head.path && haveSameDefaults(settings);
  const loadOnBase = async (source: SuiteSource): Promise<FoundSuite> => {
    const twin = canShare ? byPath.get(source.path) : undefined;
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
    base: await Promise.all((await findSuites(base, settings.base, directory)).map(loadOnBase)),
  };
}

/** The spec with its target's files under the names that the other side has for them. */
export function renameTarget(spec: TargetSpec, rename: (path: string) => string): TargetSpec {
  const { ref } = spec;
  if (ref.kind === 'files') return { ...spec, ref: { ...ref, paths: ref.paths.map(rename) } };
  return ref.kind === 'constant' ? { ...spec, ref: { ...ref, path: rename(ref.path) } } : spec;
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
  const unpaired = new Map(bases.map((base) => [base.source.path, base]));
  const take = (base: FoundSuite | undefined): FoundSuite | undefined => {
    if (base) unpaired.delete(base.source.path);
    return base;
  };
  const pairs = heads.map((head) => ({ head, base: take(unpaired.get(changed.onBase(head.source.path))) }));
  for (const pair of pairs) {
    if (pair.base || !pair.head.suite) continue;
    const target = canonicalJson(renameTarget(pair.head.suite.target, changed.onBase).ref);
    pair.base = take([...unpaired.values()].find(({ suite }) => canonicalJson(suite?.target.ref) === target));
  }
  return [...pairs, ...[...unpaired.values()].map((base) => ({ base }))];
}
