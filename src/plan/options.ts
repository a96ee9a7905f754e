import type { Sides } from '../git/revision.js';
import type { CacheOptions } from '../store/trial-cache.js';

/** The `index`th part, from 1, of a run that is split into `count`. */
export interface Shard {
  index: number;
  count: number;
}

export interface Progress {
  phase: 'screening' | 'confirming' | 'blaming';
  /** Cases that are decided, of all that run. */
  done: number;
  total: number;
  trials: number;
}

/** Whether what a run adds to its cache is kept, and if so, whether the cache came from an earlier run. */
export type CacheState = 'unsaved' | 'new' | 'restored';

export interface GateOptions extends CacheOptions {
  /** Called once. Whatever it throws becomes an ERROR report. */
  sides: () => Promise<Sides>;

  /** Values that must appear in nothing that is written, beside the endpoint's key. */
  secrets?: readonly string[];
  /** For a side that names no model. */
  model?: string;
  /** For the report's `command`. */
  command?: string[];
  all?: boolean;
  isRelease?: boolean;
  /** Every suspect is proved, however many FAIL the run already. */
  provesAll?: boolean;
  caseGlob?: string;
  shard?: Shard;
  concurrency?: number;

  /** The recording's folder, from the repository root, when it lies inside the repository. */
  recordingsInRepository?: string;
  /** Set when the head comes from a fork. Without `mayRunCode` it is only ever read as data. */
  fork?: { mayRunCode: boolean };
  /** Set when the head is what later changes will be compared with, so that trials of it are worth caching. */
  warm?: () => Promise<CacheState>;
  /** Aborting gives a partial report. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
