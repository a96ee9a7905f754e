import type { Json, JsonObject } from '../core/json.js';
import type { Progress } from '../plan/options.js';

export interface RepositoryOptions {
  /** A folder of a git repository, where `stepgate.yaml` and suites are looked for. Defaults to the process's. */
  cwd?: string;
  /** Stands in for `process.env`, so it needs a `PATH` that finds git. */
  env?: Readonly<Record<string, string | undefined>>;
}

export interface GateOptions extends RepositoryOptions {
  /** The baseline, or `none`. Defaults to the merge base with the default branch. */
  base?: string;
  /** The revision to judge. Defaults to the working tree. */
  head?: string;
  /** Run every suite, not only the affected ones. */
  all?: boolean;
  /** A glob of the names of the cases to run. */
  case?: string;
  /** The model for a side that names none. */
  model?: string;
  /** Defaults to `OPENAI_API_KEY`. */
  apiKey?: string;
  /** Defaults to `OPENAI_BASE_URL`. */
  baseUrl?: string;
  /** A folder to cache trials in, from `cwd`. Nothing is cached without it. */
  cacheDir?: string;
  /** Trials to run at once. */
  concurrency?: number;
  /** Aborting gives a partial report. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A tool call that an agent made. */
export interface ToolStep {
  tool: string;
  /** Absent when the arguments were not recorded. */
  input?: object;
  result?: unknown;
  error?: string;
  /** Steps that share a number were called in parallel, so their order means nothing. */
  batch?: number;
}

type OneOrMore<T> = T | readonly T[];

/** All of them must hold. */
export interface Conditions {
  /** The whole value. Write an object literal here. */
  equals?: Json;
  /** Every one. This and the next two ignore letter case. */
  contains?: OneOrMore<string>;
  contains_any?: OneOrMore<string>;
  not_contains?: OneOrMore<string>;
  regex?: string;
  min?: number;
  max?: number;
  /** A JSON Schema. */
  schema?: JsonObject;
}

/** A scalar or a list is a literal. An object is always conditions. */
export type Matcher<Of = Conditions> = string | number | bigint | boolean | null | readonly Json[] | Of;

export interface StepConditions extends Conditions {
  /** The value came from an earlier result of this tool. */
  from?: string;
}

export interface StepPattern {
  /** A tool's name, or a glob. */
  name: string;
  /** Only these arguments are compared. A dotted name reaches a nested one. */
  input?: Record<string, Matcher<StepConditions>>;
  /** The call has no argument but those under `input`. */
  exact?: boolean;
  result?: NonNullable<Matcher<StepConditions>>;
  /** Exactly this many matching calls. */
  times?: number;
}

/** What a suite writes under `steps`, without `semantic`. */
export interface ExpectedSteps {
  contains?: OneOrMore<string | StepPattern>;
  not_contains?: OneOrMore<string | StepPattern>;
  contains_ordered?: OneOrMore<string | StepPattern>;
  equals?: OneOrMore<string | StepPattern>;
  /** Every call is one of these. None of them is required. */
  only?: OneOrMore<string | StepPattern>;
  /** Globs of tools that `equals` and `only` leave out. */
  ignore?: OneOrMore<string>;
}

export interface Match {
  passed: boolean;
  /** What was expected and what was found. Empty when it passed. Not scrubbed. */
  explanations: string[];
}

export interface DiffOptions {
  /** Globs of tools to leave out. */
  ignore?: readonly string[];
  /** Globs of `argument` or `tool.argument` to leave out. */
  ignoreArguments?: readonly string[];
}

export interface CommentOptions {
  /** The gate's name in the heading. Defaults to `stepgate`. */
  name?: string;
  /** Detail is dropped until the text fits. Defaults to 60,000. */
  maxBytes?: number;
  /** Makes commits and lines into links, in the form that GitHub uses. */
  repositoryUrl?: string;
  /** A link to the job that ran the gate. */
  runUrl?: string;
}
