import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import type { Environment } from '../core/environment.js';
import { messageOf } from '../core/errors.js';
import type { Job } from './job.js';
import { warn } from './log.js';

/** The folder of cached trials, carried between jobs by the Actions cache. A failing service only warns. */
interface SavedTrials {
  /** Restores the folder, once for a run, and gives its path. */
  open(): Promise<string>;
  /** Does nothing unless the folder was opened. */
  save(): Promise<void>;
}

export function savedTrials({ slug, cacheDir }: Job, env: Environment): SavedTrials {
  // A slug holds no dot, so one gate's prefix is never the start of another's.
  const ofGate = `stepgate.${slug}.`;
  const ofRun = `${ofGate}${env.GITHUB_RUN_ID}.`;
  // Entries are immutable, and the jobs of a matrix share their run, attempt and name.
  const key = `${ofRun}${env.GITHUB_RUN_ATTEMPT}.${env.GITHUB_JOB}.${randomBytes(4).toString('hex')}`;
  let restored: Promise<string> | undefined;
  let service: typeof import('@actions/cache') | undefined;

  async function restore(): Promise<string> {
    await mkdir(cacheDir, { recursive: true });
    try {
      const cache = await import('@actions/cache');
      if (!cache.isFeatureAvailable()) throw new Error('this runner has no cache service');
      service = cache;
      // A re-run takes its own run's trials first, so that it reaches the same verdict.
      await cache.restoreCache([cacheDir], key, [ofRun, ofGate]);
    } catch (error) {
      await warn(
        env,
        `Could not restore cached trials: ${messageOf(error)}. Set \`cache: false\` to go without them.`,
      );
    }
    return cacheDir;
  }

  async function save(): Promise<void> {
    try {
      await service?.saveCache([cacheDir], key);
    } catch (error) {
      await warn(env, `Could not save cached trials: ${messageOf(error)}`);
    }
  }

  function open(): Promise<string> {
    restored ??= restore();
    return restored;
  }

  return { open, save };
}
