import type { Problem, StopKind } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import type { Spending } from '../model/model.js';
import type { TargetType } from '../suite/suite.js';
import type { CaseStatus, Scores, Tally, Trial, Verdict } from './outcome.js';
import type { StepChange } from './step-change.js';

// Every string here is plain text that may hold a user's or a model's words. Renderers escape it.

/** Edited lines whose undoing restores a case. */
export interface Blame {
  path: string;
  /** On the head. For deleted lines, the line next to where they stood. */
  startLine: number;
  endLine: number;
  /** The baseline's lines, which is the text to restore. Empty when the lines were added. */
  baseText: string;
  /** Empty when the lines were deleted. */
  headText: string;
}

export interface CaseReport {
  name: string;
  suite: string;
  line: number;
  /** The suite's file format: `stepgate` for our own. */
  format: string;
  status: CaseStatus;
  /** What this case asks of the run's verdict, under the policy. */
  verdict: Verdict;
  base: Tally | null;
  head: Tally;
  control: Tally | null;
  /** The counts in plain words: "base 7/7, head 0/7". */
  evidence: string;
  scores: Scores;
  /** Why the head missed, or why the case could not be evaluated. */
  explanations: string[];
  /** Why a passing case still flags, such as a score that fell. */
  flags: string[];
  /** Advice that affects no verdict. It may span lines, as a mock to paste does. */
  notes: string[];
  stepsChanged: boolean;
  /** Empty unless the steps changed or the case does not pass. */
  stepDiff: StepChange[];
  blame: Blame[];
  /** How several blamed edits relate, or why none is blamed. */
  blameNote?: string;
  /** What the pull request did to the case itself. */
  examChange?: 'added' | 'edited' | 'removed' | 'marked_known_failing';
  /** The case as a file of another format wrote it, for that format's own report. */
  origin?: JsonObject;
  /** The row reports the baseline's form of the case. */
  inBaselineForm?: boolean;
  trials: { base: Trial[]; head: Trial[]; control: Trial[] };
}

export interface TargetReport {
  tool: string;
  type: TargetType;
  mode: 'evaluate';
  verdict: Verdict;
  confidence: 'curated' | 'smoke-set';
  scores: Scores;
  recommendation: string;
  _agent_feedback: string;
  strengths: string[];
  weaknesses: string[];
  change: 'added' | 'edited' | 'renamed' | 'deleted' | 'unchanged';
  /** Why the target flags, apart from its cases. */
  flags: string[];
  /** Pass rates from 0 to 1 with the target and without it, triggering left out. */
  lift: { head: number; control: number } | null;
  /** Unified diffs of the files that hold blamed lines. */
  diffs: { path: string; patch: string }[];
  /** A generated suite, to be written to the output folder for adoption. */
  smokeSuite?: { fileName: string; text: string };
  cases: CaseReport[];
}

/** Fresh rounds over many cases at once, run when the screen hints that all of them fell a little. */
export interface BroadDrop {
  /** The suite that the rounds covered, or null for the whole run. */
  suite: string | null;
  proved: boolean;
  base: Tally;
  head: Tally;
  /** Pairs in which only the base passed, and in which only the head did. */
  lost: number;
  won: number;
}

/** What a target's report is made from, beside its cases. */
export interface TargetBasis extends Pick<TargetReport, 'tool' | 'type' | 'change' | 'smokeSuite'> {
  baselineFaults: string[];
  knowledge?: string;
  /** The files that describe its tools. */
  toolFiles: string[];
  /** Doing no better than its control would flag it. */
  needsLift: boolean;
}

/** What `merge` needs of a shard. The shard's own verdict covers its cases, and is not the run's. */
export interface ShardPart {
  index: number;
  count: number;
  /** Equal for the shards of one run. Null when the shard stopped before it had a plan. */
  run: string | null;
  broadDropFalseAlarm: number;
  withoutKey: 'FLAG' | 'ERROR';
  /** For the first of the report's targets, which are those that have cases. */
  targets: TargetBasis[];
}

export interface RunUsage extends Spending {
  trials: number;
  cachedTrials: number;
  seconds: number;
}

export interface Report {
  schemaVersion: 1;
  verdict: Verdict;
  /** The causes of the verdict, gravest first. Never empty. */
  reasons: string[];
  base: string | null;
  head: string;
  /** The head was the working tree, with whatever it held beyond that commit. */
  headIsWorkingTree: boolean;
  /** The head comes from a fork. */
  fromFork?: boolean;
  /** Where `stepgate.yaml` was looked for, from the repository root. */
  directory: string;
  /** The arguments that repeat the run, when they are not those of `stepgate run`. */
  command?: string[];
  /** The model given for a side that names none. */
  model?: string;
  createdAt: string;
  failOn: 'fail' | 'flag';
  usage: RunUsage;
  targets: TargetReport[];
  broadDrops: BroadDrop[];
  /** Errors and warnings in the repository's files. */
  problems: Problem[];
  /** Why the run flags, apart from its targets: changed policy, for one. */
  flags: string[];
  /** What a reader should know but that affects no verdict. */
  notes: string[];
  shard?: ShardPart;
  /** Why the run ended early. */
  stop?: { kind: StopKind | 'input' | 'bug'; message: string };
}

export function exitCodeOf({ verdict, failOn }: Pick<Report, 'verdict' | 'failOn'>): 0 | 1 | 2 {
  if (verdict === 'ERROR') return 2;
  return verdict === 'FAIL' || (verdict === 'FLAG' && failOn === 'flag') ? 1 : 0;
}
