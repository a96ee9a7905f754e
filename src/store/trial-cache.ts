import { existsSync } from 'node:fs';
import { JUDGE_VERSION } from '../checks/judge/prompts.js';
import type { Environment } from '../core/environment.js';
import { InputError, messageOf, UnrecordedError } from '../core/errors.js';
import { digest } from '../core/json.js';
import { BUILD, VERSION } from '../core/version.js';
import type { Endpoint } from '../model/model.js';
import { hasOnlyAnthropic } from '../model/routing.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { Policy } from '../suite/config.js';
import { HISTORY_FILE, History } from './history.js';
import { identify, type KeyContext, type TrialIdentity, type TrialSpec } from './identity.js';
import { TrialStore } from './trial-files.js';
import { trialKeyV1 } from './version-1.js';

/** Hosted models drift, and GitHub evicts a cache that has been idle for as long. */
const CACHE_DAYS = 7;

export interface CacheOptions {
  endpoint: Endpoint;
  env: Environment;
  /** Where `stepgate.yaml` and suites are looked for, from the repository root. `''` is the root. */
  directory: string;
  /** Opens the folder of cached trials, and is called only when there are trials to run. */
  cache?: () => Promise<string>;
  recordDir?: string;
  replayDir?: string;
  now?: () => number;
}

/** Where finished trials are looked for and kept: the cache, a recording, or both. */
export interface TrialCache {
  /** It is a recording that is replayed, so no trial is run. */
  isReplay?: boolean;
  /** Rejects with a TrialError when replaying a recording that lacks the trial. */
  find(identity: TrialIdentity, spec: TrialSpec): Promise<Trial | undefined>;
  keep(identity: TrialIdentity, trial: Scrubbed<Trial>, origin: 'found' | 'run'): void;
  /** The parts that trials are made of. Only a cache has them, since a recording need hold only its own run. */
  findPart?(key: string): unknown;
  keepParts?(parts: Scrubbed<Map<string, unknown>>): void;
  /** Whether it is a recording that holds this trial in version 1 alone. */
  isVersion1?(spec: TrialSpec): Promise<boolean>;
  /** Absent for a run that is recorded or replayed, so that a recording depends on nothing outside it. */
  readHistory?(): History;
  updateHistory?(change: (history: History) => void): void;
  /** What a reader should know of the cache or the recording. */
  notes: Set<string>;
}

function openReplay(folder: string, keys: KeyContext): TrialCache {
  if (!existsSync(folder))
    throw new InputError(`There is no recording at ${folder}. Make one with --record.`);
  const recording = new TrialStore(folder);
  const find: TrialCache['find'] = async (identity, spec) => {
    const trial = recording.read(identity) ?? recording.readVersion1(await trialKeyV1(spec, keys));
    if (trial) return trial;
    const advice = 'The target, the case or the model has changed since, so record again with --record.';
    throw new UnrecordedError(`The recording has no such trial. ${advice}`, false);
  };
  const isVersion1 = async (spec: TrialSpec): Promise<boolean> =>
    !recording.read(await identify(spec, keys)) &&
    recording.readVersion1(await trialKeyV1(spec, keys)) !== undefined;
  return { isReplay: true, find, isVersion1, keep: () => {}, notes: new Set() };
}

/** What a cached trial depends on outside the repository. A recording is replayed without any of it. */
function scopeOf({ endpoint, env, directory }: CacheOptions, policy: Policy): string {
  // Other providers, and coding agents, find their endpoints in such variables.
  const endpoints = Object.keys(env).filter(
    (name) => name.endsWith('_BASE_URL') && name !== 'OPENAI_BASE_URL',
  );
  const values = Object.fromEntries([...policy.env, ...endpoints].map((name) => [name, env[name]]));
  return digest(
    VERSION,
    BUILD,
    JUDGE_VERSION,
    endpoint.baseUrl ?? null,
    hasOnlyAnthropic({ endpoint, env }),
    directory,
    policy.scrub,
    values,
  );
}

/** Undefined when the run neither caches, records nor replays. */
export async function openTrialCache(
  options: CacheOptions,
  policy: Policy,
  keys: KeyContext,
): Promise<TrialCache | undefined> {
  if (options.replayDir !== undefined) return openReplay(options.replayDir, keys);
  if (!options.cache && options.recordDir === undefined) return undefined;

  const notes = new Set<string>();
  const recording = options.recordDir === undefined ? undefined : new TrialStore(options.recordDir);
  recording?.create();
  const terms = {
    scope: scopeOf(options, policy),
    maxAgeMs: CACHE_DAYS * 86_400_000,
    now: options.now ?? Date.now,
  };
  const cache = options.cache && new TrialStore(await options.cache(), terms);
  const withCache = (use: (store: TrialStore) => void): void => {
    try {
      if (cache && notes.size === 0) use(cache);
    } catch (error) {
      notes.add(`Trials were not cached: ${messageOf(error)}`);
    }
  };
  withCache((store) => {
    store.create();
    store.prune();
  });
  const readHistory = (): History => new History(cache?.readFile(HISTORY_FILE), terms.now());
  return {
    notes,
    readHistory: recording ? undefined : readHistory,
    // It is read again, since another run may have added to it meanwhile.
    updateHistory: (change) =>
      withCache((store) => {
        const history = readHistory();
        change(history);
        store.writeFile(HISTORY_FILE, history.toText());
      }),
    find: async (identity) => cache?.read(identity),
    keep(identity, trial, origin) {
      if (origin === 'run') withCache((store) => store.write(identity, trial));
      recording?.write(identity, trial);
    },
    ...(cache && {
      findPart: (key) => cache.readPart(key),
      keepParts: (parts) => withCache((store) => store.writeParts(parts)),
    }),
  };
}
