type Json = string | number | boolean | null | Json[] | JsonObject;
type JsonObject = {
	[key: string]: Json;
};
interface ArgumentChange {
	/** Dotted, for a nested one. */
	key: string;
	base?: Json;
	head?: Json;
}
/** One row of a step diff. */
export interface StepChange {
	op: "same" | "added" | "removed" | "changed" | "moved";
	tool: string;
	/** The head's arguments, or the base's when removed. */
	input?: JsonObject;
	/** For `changed`, and for `moved` when its arguments changed too. */
	changes?: ArgumentChange[];
	/** Which turn, from 1, in a case that has several. */
	turn?: number;
}
interface Usage {
	inputTokens: number;
	outputTokens: number;
}
type Meters = Record<string, number>;
interface Step {
	tool: string;
	/** Absent when the transcript does not record the arguments: unknown, not empty. */
	input?: JsonObject;
	/** Python's `str()` of the arguments that JSON does not keep as they were, such as the float 5.0. */
	inputText?: Record<string, string>;
	result?: Json;
	error?: string;
	/** Why the built-in host could not answer the call. */
	fault?: "no-mock" | "unknown-tool" | "malformed-arguments";
	/** Steps of one turn that share a batch were called in parallel, so their order means nothing. */
	batch?: number;
	seconds?: number;
	meters?: Meters;
}
interface Span {
	name: string;
	input?: JsonObject;
	output?: Json;
	error?: string;
	/** Milliseconds, on any one clock. */
	start: number;
	end: number;
	meters?: Meters;
	children: Span[];
}
interface Turn {
	input: string;
	steps: Step[];
	output: string;
}
interface Halt {
	/** `no-entry`: the target cannot be invoked in the way that its suite says, so nothing ran. */
	kind: "step-limit" | "cut-off" | "crash" | "no-entry";
	message: string;
	/** What the agent raised, when its host can tell. */
	error?: {
		type: string;
		message: string;
		traceback: string;
	};
}
interface Trace {
	/** Shorter than the case's turns only when the agent halted. */
	turns: Turn[];
	/** Skills activated, in order. Null when the host cannot observe activation. */
	skills: string[] | null;
	/** Files that the agent wrote, by workspace path. */
	files?: Record<string, string>;
	/** Null when the host or the endpoint reports none. */
	usage: Usage | null;
	seconds: number;
	meters?: Meters;
	/** The run's child spans, `llm` included, in order of start. Absent when the host traces none. */
	spans?: Span[];
	/** The agent's keyword arguments after its own hooks ran. */
	input?: JsonObject;
	halt?: Halt;
	/** The outcome of the case's `verify` command. */
	verify?: {
		exitCode: number;
		output: string;
	};
}
/** Something wrong in a user's file: where it is, what was found and what to do. */
export interface Problem {
	severity: "error" | "warning";
	/** From the repository root. */
	path: string;
	/** From 1. */
	line?: number;
	message: string;
}
type StopKind = "no-key" | "endpoint" | "budget" | "interrupted" | "refused";
type StepFault = "choice" | "arguments" | "result";
type TargetType = "prompt" | "skill" | "agent" | "command" | "mcp-tool" | "instructions";
interface Spending extends Usage {
	requests: number;
	/** Absent when no model that was used has a price. */
	cost?: number;
}
type Dimension = "triggering" | "taskCompletion" | "toolCorrectness" | "efficiency" | "scopeFit";
interface CheckResult {
	/** Names the same check in every trial of a case, as in `steps.contains[0]`. */
	id: string;
	/** What was expected, in a few words: "calls search_kb". */
	label: string;
	dimension: Dimension;
	passed: boolean;
	/** For a failure: what was expected and what happened. Never shortened, since it is not yet scrubbed. */
	explanations: string[];
	/** For a missed step check: where it went wrong. */
	fault?: StepFault;
	/** The judge's score, from 0 to 5, and its reason. */
	judged?: {
		score: number;
		reason: string;
	};
	/** Set for a validator of a Timbal file: what it adds to summary.json's counts. */
	timbal?: {
		section: "input" | "steps" | "output" | "execution";
		validations: number;
	};
}
interface Grade {
	passed: boolean;
	checks: CheckResult[];
	/** From -2 to 2. Null when no judge looked. */
	scopeFit: number | null;
	/** What the user should know but that fails nothing, such as a call with no mock and its stub. */
	notes: string[];
}
export type Verdict = "PASS" | "FLAG" | "FAIL" | "ERROR";
export type CaseStatus = "passed" | "fixed" | "flaky" | "known_failing" | "expectation_changed" | "failing" | "already_failing" | "regressed" | "error";
interface Trial {
	trace: Trace;
	grade: Grade;
}
interface Tally {
	passed: number;
	trials: number;
}
interface Scores {
	triggering: number | null;
	taskCompletion: number | null;
	toolCorrectness: number | null;
	efficiency: number | null;
	scopeFit: number | null;
	regression: number | null;
}
interface Blame {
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
	examChange?: "added" | "edited" | "removed" | "marked_known_failing";
	/** The case as a file of another format wrote it, for that format's own report. */
	origin?: JsonObject;
	/** The row reports the baseline's form of the case. */
	inBaselineForm?: boolean;
	trials: {
		base: Trial[];
		head: Trial[];
		control: Trial[];
	};
}
export interface TargetReport {
	tool: string;
	type: TargetType;
	mode: "evaluate";
	verdict: Verdict;
	confidence: "curated" | "smoke-set";
	scores: Scores;
	recommendation: string;
	_agent_feedback: string;
	strengths: string[];
	weaknesses: string[];
	change: "added" | "edited" | "renamed" | "deleted" | "unchanged";
	/** Why the target flags, apart from its cases. */
	flags: string[];
	/** Pass rates from 0 to 1 with the target and without it, triggering left out. */
	lift: {
		head: number;
		control: number;
	} | null;
	/** Unified diffs of the files that hold blamed lines. */
	diffs: {
		path: string;
		patch: string;
	}[];
	/** A generated suite, to be written to the output folder for adoption. */
	smokeSuite?: {
		fileName: string;
		text: string;
	};
	cases: CaseReport[];
}
interface BroadDrop {
	/** The suite that the rounds covered, or null for the whole run. */
	suite: string | null;
	proved: boolean;
	base: Tally;
	head: Tally;
	/** Pairs in which only the base passed, and in which only the head did. */
	lost: number;
	won: number;
}
interface TargetBasis extends Pick<TargetReport, "tool" | "type" | "change" | "smokeSuite"> {
	baselineFaults: string[];
	knowledge?: string;
	/** The files that describe its tools. */
	toolFiles: string[];
	/** Doing no better than its control would flag it. */
	needsLift: boolean;
}
interface ShardPart {
	index: number;
	count: number;
	/** Equal for the shards of one run. Null when the shard stopped before it had a plan. */
	run: string | null;
	broadDropFalseAlarm: number;
	withoutKey: "FLAG" | "ERROR";
	/** For the first of the report's targets, which are those that have cases. */
	targets: TargetBasis[];
}
interface RunUsage extends Spending {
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
	failOn: "fail" | "flag";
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
	stop?: {
		kind: StopKind | "input" | "bug";
		message: string;
	};
}
export declare function exitCodeOf({ verdict, failOn }: Pick<Report, "verdict" | "failOn">): 0 | 1 | 2;
interface Progress {
	phase: "screening" | "confirming" | "blaming";
	/** Cases that are decided, of all that run. */
	done: number;
	total: number;
	trials: number;
}
export interface Validation {
	suites: {
		path: string;
		target: string;
		cases: number;
	}[];
	problems: Problem[];
}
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
interface Conditions {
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
export type Matcher<Of = Conditions> = string | number | boolean | null | readonly Json[] | Of;
interface StepConditions extends Conditions {
	/** The value came from an earlier result of this tool. */
	from?: string;
}
interface StepPattern {
	/** A tool's name, or a glob. */
	name: string;
	/** Only these arguments are compared. A dotted name reaches a nested one. */
	input?: Record<string, Matcher<StepConditions>>;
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
	/** Globs of tools that `equals` leaves out. */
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
/** What `stepgate run` does. Rejects only for malformed options: any other fault is an ERROR report. */
export declare function gate(options?: GateOptions): Promise<Report>;
/** What `stepgate validate` does: loads every suite of the working tree and calls no model. */
export declare function validate(options?: RepositoryOptions): Promise<Validation>;
/** Whether the steps meet what a suite would write under `steps`. Rejects when that is malformed. */
export declare function matchSteps(steps: readonly ToolStep[], expected: ExpectedSteps): Promise<Match>;
/** Whether the value meets a matcher. Undefined meets none. Rejects when the matcher is malformed. */
export declare function matchValue(value: unknown, expected: Matcher): Promise<Match>;
/** One row for each step of either run. */
export declare function diffSteps(base: readonly ToolStep[], head: readonly ToolStep[], options?: DiffOptions): Promise<StepChange[]>;
/** The Markdown of the pull-request comment. It scrubs nothing: a report from `gate` already is. */
export declare function renderComment(report: Report, options?: CommentOptions): Promise<string>;

export {};
