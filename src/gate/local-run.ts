import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import { openRepository, type Repository } from '../git/repository.js';
import type { Revision, Sides } from '../git/revision.js';
import type { Endpoint } from '../model/model.js';
import type { GateOptions, Selection } from '../plan/options.js';

export function endpointIn(env: GateOptions['env'], given: Endpoint = {}): Endpoint {
  return {
    apiKey: (given.apiKey ?? env.OPENAI_API_KEY)?.trim() || undefined,
    baseUrl: (given.baseUrl ?? env.OPENAI_BASE_URL)?.trim() || undefined,
  };
}

/** Follows symlinks as far as the path exists. */
function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

/** The folder from the repository root, or undefined when it lies outside. */
export function placeInRepository(root: string, folder: string): string | undefined {
  const path = relative(root, realPath(folder));
  return path.split(sep)[0] === '..' || isAbsolute(path) ? undefined : path.split(sep).join('/');
}

/** Makes a folder that git ignores, so that what is written there never becomes part of the head. */
export function createIgnoredFolder(folder: string): void {
  if (existsSync(folder)) return;
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, '.gitignore'), '*\n');
  } catch (error) {
    throw new InputError(
      `Cannot create ${folder}: ${messageOf(error)}. Name a folder that you can write to.`,
    );
  }
}

/** Refuses a cache that the head's own files could have filled with passing trials. */
async function guardCache(folder: string, root: string, head: Revision): Promise<string> {
  const inside = placeInRepository(root, folder);
  const written = relative(root, folder).split(sep).join('/');
  const isLinkedOut =
    inside === undefined && (await head.paths()).some((path) => `${written}/`.startsWith(`${path}/`));
  if (inside === undefined && !isLinkedOut) return folder;
  if (isLinkedOut || (await head.list(inside ?? '')).length > 0) {
    throw new InputError(
      `The cache folder ${folder} holds files of the revision that is being judged, which could plant ` +
        'results there. Give --cache-dir a folder outside the repository, or use --no-cache.',
    );
  }
  createIgnoredFolder(folder);
  return folder;
}

export type SidesIn = (repository: Repository) => Promise<Sides>;

/** A run on someone's own machine. Its folders are from `cwd`. */
export interface LocalRun
  extends Pick<
    GateOptions,
    'endpoint' | 'env' | 'model' | 'concurrency' | 'trials' | 'signal' | 'onProgress' | 'onTrial' | 'onSetup'
  > {
  cwd: string;
  suites?: string[];
  tag?: string[];
  case?: string;
  /** Nothing is cached without it. */
  cacheDir?: string;
  record?: string;
  replay?: string;
}

/** Undefined when the run is not narrowed. */
export function selectionOf(run: Pick<LocalRun, 'suites' | 'tag' | 'case'>): Selection | undefined {
  const { suites = [], tag: tags = [], case: caseGlob } = run;
  return suites.length + tags.length > 0 || caseGlob !== undefined ? { suites, tags, caseGlob } : undefined;
}

/** Gives `use` the gate's options for the repository around `cwd`, and closes it after. */
export async function withLocalOptions<T>(
  sidesIn: SidesIn,
  run: LocalRun,
  use: (options: GateOptions) => Promise<T>,
): Promise<T> {
  const { cwd, env, endpoint, model, concurrency, trials, signal, onProgress, onTrial, onSetup } = run;
  const passedOn = { env, endpoint, model, concurrency, trials, signal, onProgress, onTrial, onSetup };
  // A failure to open it is thrown from `sides`, and so becomes a report.
  const opening = openRepository(cwd, env);
  const repository = await opening.catch(() => undefined);
  const resolving = opening.then(sidesIn);
  // It starts at once, and its failure is for whoever asks for the sides.
  resolving.catch(() => {});
  const sides = (): Promise<Sides> => resolving;
  const [cacheDir, recordDir, replayDir] = [run.cacheDir, run.record, run.replay].map((dir) =>
    dir === undefined ? undefined : resolve(cwd, dir),
  );
  const recordings = recordDir ?? replayDir;
  try {
    return await use({
      ...passedOn,
      sides,
      recordDir,
      replayDir,
      directory: repository?.prefix ?? '',
      only: selectionOf(run),
      cache: cacheDir
        ? async () => guardCache(cacheDir, (await opening).root, (await sides()).head)
        : undefined,
      recordingsInRepository: repository && recordings && placeInRepository(repository.root, recordings),
    });
  } finally {
    await resolving.catch(() => {});
    await repository?.close();
  }
}
