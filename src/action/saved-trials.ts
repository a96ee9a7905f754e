import { randomBytes } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import type { Environment } from '../core/environment.js';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/json.js';
import type { GateEvent } from '../github/event.js';
import type { CacheState } from '../plan/options.js';
import type { Job } from './job.js';
import { joinFolders } from './join-folders.js';
import { warn } from './log.js';

type CacheService = typeof import('@actions/cache');

/** The folder of cached trials, carried between jobs by the Actions cache. A failing service only warns. */
export interface SavedTrials {
  /** Restores the folder, once for a run, and gives its path. */
  open(): Promise<string>;
  /** Saves an entry of a few bytes, since nothing else shows whether this job may save. Asked once at most. */
  probe(): Promise<CacheState>;
  /** Does nothing unless the folder was opened. */
  save(): Promise<void>;
}

/** The refs beside its own whose entries a job may read, nearest first. */
function inheritedRefs({ baseBranch, defaultBranch }: GateEvent, ownRef: string): string[] {
  const refs = [baseBranch, defaultBranch].flatMap((branch) => (branch ? `refs/heads/${branch}` : []));
  return [...new Set(refs)].filter((ref) => ref !== ownRef);
}

export function savedTrials({ slug, cacheDir }: Job, event: GateEvent, env: Environment): SavedTrials {
  const ownRef = env.GITHUB_REF ?? '';
  // GitHub tries every key among the job's own ref's entries first, so another ref's need a prefix of their own.
  // A slug holds no dot, so one gate's prefix is never the start of another's.
  const ofRef = (ref: string): string => `stepgate.${slug}.${digest(ref).slice(0, 16)}.`;
  const ofCommit = `${ofRef(ownRef)}${event.sha}.`;
  const ofRun = `${ofCommit}${env.GITHUB_RUN_ID}.`;
  // Entries are immutable, and the jobs of a matrix share their run, attempt and name.
  const key = `${ofRun}${env.GITHUB_RUN_ATTEMPT}.${env.GITHUB_JOB}.${randomBytes(4).toString('hex')}`;
  let restored: Promise<string> | undefined;
  let service: CacheService | undefined;
  let hasOwnEntry = false;

  /** An entry can be restored only to the path that it was saved from, so what is there moves aside meanwhile. */
  async function inherit(cache: CacheService, ref: string): Promise<void> {
    const aside = `${cacheDir}.${randomBytes(4).toString('hex')}`;
    await rename(cacheDir, aside);
    try {
      await mkdir(cacheDir);
      await cache.restoreCache([cacheDir], ofRef(ref), [ofRef(ref)]);
    } finally {
      joinFolders(aside, cacheDir, Date.now());
    }
  }

  async function restore(): Promise<string> {
    await mkdir(cacheDir, { recursive: true });
    try {
      const cache = await import('@actions/cache');
      if (!cache.isFeatureAvailable()) throw new Error('this runner has no cache service');
      service = cache;
      const found = await cache.restoreCache([cacheDir], key, [ofRun, ofCommit, ofRef(ownRef)]);
      hasOwnEntry = found !== undefined;
      // Another run of one commit starts from just what the first saved, so that it reaches the same verdict.
      if (!found?.startsWith(ofCommit))
        for (const ref of inheritedRefs(event, ownRef)) await inherit(cache, ref);
    } catch (error) {
      await warn(
        env,
        `Could not restore cached trials: ${messageOf(error)}. Set \`cache: false\` to go without them.`,
      );
    }
    return cacheDir;
  }

  function open(): Promise<string> {
    restored ??= restore();
    return restored;
  }

  async function probe(): Promise<CacheState> {
    const file = `${await open()}.probe`;
    if (!service) return 'unsaved';
    await writeFile(file, 'stepgate');
    const id = await service.saveCache([file], `probe.${key}`).finally(() => rm(file));
    if (id === -1) return 'unsaved';
    return hasOwnEntry ? 'restored' : 'new';
  }

  async function save(): Promise<void> {
    try {
      await service?.saveCache([cacheDir], key);
    } catch (error) {
      await warn(env, `Could not save cached trials: ${messageOf(error)}`);
    }
  }

  return { open, probe, save };
}
