import type { JsonObject } from '../core/json.js';
import type { ScrubPolicy } from '../scrub/scrubbed.js';
import type { Place } from './written-file.js';

/** For a million tokens, as written. */
export interface Price {
  input: number;
  output: number;
  cached_input?: number;
  cache_write?: number;
}

export interface ModelSpec {
  name: string;
  /** Picks the provider. When it is not written, the run's keys do. */
  api?: string;
  /** Sent with every request, as written. */
  params: JsonObject;
  price?: Price;
}

/** What a model with no `api` counts as in a trial's identity, whichever API serves it. */
export const DEFAULT_API = 'chat';

/** A model may be written as its name alone. */
export function toModelSpec(written: string | ModelSpec | undefined): ModelSpec | undefined {
  return typeof written === 'string' ? { name: written, params: {} } : written;
}

export interface GatePolicy {
  threshold: number;
  minPassRate: number;
  falseAlarm: number;
  maxTrials: number;
  /** Head trials that every case gets. Unset, it follows the size of the run. */
  screenTrials?: number;
  /** Unset, these two follow the kind of suite and of run. */
  alreadyFailing?: 'fail' | 'flag' | 'ignore';
  alreadyFlaky?: 'flag' | 'ignore';
  criticalTrials: number;
  unseen: 'fail' | 'flag' | 'ignore';
  formatting: 'skip' | 'run';
  changedExpectations: 'flag' | 'fail';
  withoutKey: 'error' | 'flag';
  failOn: 'fail' | 'flag';
}

export interface Budget {
  requests: number;
  tokens: number;
  /** In the currency of the models' prices. */
  cost?: number;
  minutes: number;
  /** Trials that the search for the line to blame may spend. */
  blameTrialsPerCase: number;
  blameTrialsPerRun: number;
}

/** The settings that a pull request may not choose for itself. */
export interface Policy {
  gate: GatePolicy;
  budget: Budget;
  scrub: ScrubPolicy;
  /** Globs, from the repository root, of files whose change runs nothing. */
  ignore: string[];
  /** Globs, from the repository root, of the suites and targets that the gate leaves out. */
  exclude: string[];
  /** Names of the variables that a child process may see. */
  env: string[];
}

/** A case that an entry of `suites:` marks as known to fail. */
export interface FailingMark {
  name: string;
  reason: string;
  line: number;
  /** Its glob matches several files, which need not all have the case. */
  isShared?: boolean;
}

/** Suite-level keys in `stepgate.yaml`. */
export interface ConfigSettings {
  line: number;
  /** As written. */
  settings: JsonObject;
  /** The lines of those keys, for errors. */
  place?: Place;
}

/** What the entries of `suites:` say of one file. */
export interface SuiteEntry extends ConfigSettings {
  /** From the repository root. */
  cases: string;
  /** Its `known_failing`. */
  marks?: FailingMark[];
}

export interface Config {
  /** Where `stepgate.yaml` is, or would be. */
  path: string;
  exists: boolean;
  model?: ModelSpec;
  judge?: ModelSpec;
  simulator?: ModelSpec;
  control: boolean;
  /** The `host` of the suites that name none. */
  defaults?: ConfigSettings;
  policy: Policy;
  /** One for each file, with the globs expanded. */
  suites: SuiteEntry[];
}
