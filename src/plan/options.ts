import type { Revision, Sides } from '../git/revision.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { Slot } from '../stats/case-record.js';
import type { Side } from '../stats/case-trials.js';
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

/** The cases that a run is narrowed to. Each part that is given must hold. */
export interface Selection {
  /** Suites' files, targets or folders, from the gate's folder. */
  suites: readonly string[];
  /** A case needs one of them. */
  tags: readonly string[];
  caseGlob?: string;
}

/** A trial, or why it could not be evaluated, with what tells it from the others. */
export interface FinishedTrial {
  suite: string;
  name: string;
  side: Side;
  slot: Slot;
  isControl: boolean;
  /** It is of the case's baseline form. */
  isFormer: boolean;
  outcome: Trial | { error: string };
}

/** A suite's `setup`, as it starts in the checkout of one revision. */
export interface StartedSetup extends Pick<Revision, 'sha' | 'isWorkingTree'> {
  command: string;
}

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
  /** The sides are any two that the user chose, and not a change. */
  isComparison?: boolean;
  /** Every suspect is proved, however many FAIL the run already. */
  provesAll?: boolean;
  /** A narrowed run says nothing of what it leaves out. */
  only?: Selection;
  /** The trials that every case gets on each side. */
  trials?: number;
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
  onTrial?: (finished: Scrubbed<FinishedTrial>) => void;
  onSetup?: (started: Scrubbed<StartedSetup>) => void;
}
