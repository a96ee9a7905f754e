import { existsSync } from 'node:fs';
import { JUDGE_VERSION } from '../checks/judge/prompts.js';
import { InputError, messageOf, TrialError } from '../core/errors.js';
import { digest } from '../core/json.js';
import { VERSION } from '../core/version.js';
import type { GateOptions } from '../plan/options.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { Policy } from '../suite/config.js';
import { TrialStore } from './trial-files.js';

/** Hosted models drift, and GitHub evicts a cache that has been idle for as long. */
const CACHE_DAYS = 7;

/** Where finished trials are looked for and kept: the cache, a recording, or both. */
export interface TrialCache {
  /** Throws a TrialError when replaying a recording that lacks the trial. */
  find(key: string): Trial | undefined;
  keep(key: string, trial: Scrubbed<Trial>, origin: 'found' | 'run'): void;
  /** What went wrong with the cache, which costs time but changes no verdict. */
  notes: Set<string>;
}

function openReplay(folder: string): TrialCache {
  if (!existsSync(folder))
    throw new InputError(`There is no recording at ${folder}. Make one with --record.`);
  const recording = new TrialStore(folder);
  const find = (key: string): Trial => {
    const trial = recording.read(key);
    if (trial) return trial;
    const advice = 'The target, the case or the model has changed since, so record again with --record.';
    throw new TrialError(`The recording has no such trial. ${advice}`, false);
  };
  return { find, keep: () => {}, notes: new Set() };
}

/** Undefined when the run neither caches, records nor replays. */
export async function openTrialCache(
  options: GateOptions,
  policy: Policy,
  now: () => number,
): Promise<TrialCache | undefined> {
  if (options.replayDir !== undefined) return openReplay(options.replayDir);
  if (!options.cache && options.recordDir === undefined) return undefined;

  const notes = new Set<string>();
  const recording = options.recordDir === undefined ? undefined : new TrialStore(options.recordDir);
  recording?.create();
  const cache =
    options.cache && new TrialStore(await options.cache(), { maxAgeMs: CACHE_DAYS * 86_400_000, now });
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

  // A recording outlives releases and is replayed with no endpoint. A cache entry is bound to both.
  const scope = digest(VERSION, JUDGE_VERSION, options.endpoint.baseUrl ?? null, policy.scrub, policy.env);
  return {
    notes,
    find: (key) => cache?.read(digest(scope, key)),
    keep(key, trial, origin) {
      if (origin === 'run') withCache((store) => store.write(digest(scope, key), trial));
      recording?.write(key, trial);
    },
  };
}
