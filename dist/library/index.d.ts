/** Something wrong in a user's file: where it is, what was found and what to do. */
export interface Problem {
	severity: "error" | "warning";
	/** From the repository root. */
	path: string;
	/** From 1. */
	line?: number;
	message: string;
}
type Json = string | number | boolean | null | Json[] | JsonObject;
type JsonObject = {
	[key: string]: Json;
};
type Usage = {
	/** Tokens sent. */
	inputTokens: number;
	/** Tokens received, thinking included. */
	outputTokens: number;
	/** Of those sent, read from a prompt cache. Absent if none. */
	cachedInputTokens?: number;
	/** Of those sent, written to a prompt cache. Absent if none. */
	cacheWriteTokens?: number;
};
type Meters = Record<string, number>;
type Step = {
	/** The tool's name. */
	tool: string;
	/** The arguments. Absent when they were not recorded. */
	input?: JsonObject;
	/** Python's text of arguments that JSON alters, such as 5.0. */
	inputText?: Record<string, string>;
	/** What the tool returned. */
	result?: Json;
	/** Why the tool failed. */
	error?: string;
	/** Why the built-in host could not answer the call. */
	fault?: "no-mock" | "unknown-tool" | "malformed-arguments" | "forbidden-arguments";
	/** Steps of one turn that share it were called in parallel. */
	batch?: number;
	/** How long the call took. */
	seconds?: number;
	/** An agent framework's counts, by model:metric. */
	meters?: Meters;
};
type Span = {
	/** A tool, a model call or a sub-agent. */
	name: string;
	/** What it was given. */
	input?: JsonObject;
	/** What it returned. */
	output?: Json;
	/** Why it failed. */
	error?: string;
	/** Milliseconds, on any one clock. */
	start: number;
	/** Milliseconds, on the same clock. */
	end: number;
	/** An agent framework's counts, by model:metric. */
	meters?: Meters;
	/** The spans inside it. */
	children: Array<Span>;
};
type Turn = {
	/** The user's message. */
	input: string;
	/** The tool calls, in order. */
	steps: Array<Step>;
	/** The answer. */
	output: string;
};
type Halt = {
	/** With no-entry, the target cannot be invoked as its suite says, so nothing ran. */
	kind: "step-limit" | "cut-off" | "crash" | "no-entry";
	message: string;
	/** What the agent raised. */
	error?: {
		type: string;
		message: string;
		traceback: string;
	};
};
type Trace = {
	/** Fewer than the case's only when the agent halted or was stopped, and more when it has a simulated user. */
	turns: Array<Turn>;
	/** Skills activated, in order. Null when the host cannot see them. */
	skills: Array<string> | null;
	/** The repository's files whose text the model was sent, sorted. Absent when the host cannot tell. */
	seen?: Array<string>;
	/** Files that the agent wrote, by workspace path. */
	files?: Record<string, string>;
	/** Null when none was reported. */
	usage: Usage | null;
	/** How long the trial took. */
	seconds: number;
	/** An agent framework's counts, by model:metric. */
	meters?: Meters;
	/** Timed work in order of start, when the host traces it. */
	spans?: Array<Span>;
	/** The agent's keyword arguments after its own hooks ran. */
	input?: JsonObject;
	/** The agent's own failure to finish. */
	halt?: Halt;
	/** The trial was ended once the target was activated, since its case checks nothing else. */
	stoppedAtTrigger?: boolean;
	/** The outcome of the case's verify command. */
	verify?: {
		exitCode: number;
		output: string;
	};
};
type Dimension = "triggering" | "taskCompletion" | "toolCorrectness" | "efficiency" | "scopeFit";
type CheckResult = {
	/** Names the same check in every trial of a case, as in steps.contains[0]. */
	id: string;
	/** What was expected, in a few words. */
	label: string;
	/** The score that it counts towards. */
	dimension: Dimension;
	passed: boolean;
	/** What was expected and what happened. */
	explanations: Array<string>;
	/** Where a missed step went wrong. */
	fault?: "choice" | "arguments" | "result";
	/** The judge's score, from 0 to 5, and its reason. */
	judged?: {
		score: number;
		reason: string;
	};
	/** What a Timbal validator adds to summary.json's counts. */
	timbal?: {
		section: "input" | "steps" | "output" | "execution";
		validations: number;
	};
};
type Grade = {
	/** Whether every check held. */
	passed: boolean;
	checks: Array<CheckResult>;
	/** From -2 to 2. Null when no judge looked. */
	scopeFit: number | null;
	/** Advice that fails nothing. */
	notes: Array<string>;
};
type Trial = {
	/** What the agent did. */
	trace: Trace;
	/** How that met the checks. */
	grade: Grade;
	/** Equal for two trials whose agent sent the same requests. */
	requests?: string;
	/** Why each earlier start of this trial crashed or timed out. */
	crashes?: Array<string>;
	/** In a large report: long texts are cut, and an outline has only their starts. */
	shortened?: "cut" | "outline";
};
type Tally = {
	/** Trials that passed. */
	passed: number;
	/** Trials that finished. */
	trials: number;
};
type Scores = {
	/** 0 to 5: the skill fired, or stayed silent, as it should. */
	triggering: number | null;
	/** 0 to 5: output checks and judged assertions. */
	taskCompletion: number | null;
	/** 0 to 5: step checks. */
	toolCorrectness: number | null;
	/** 0 to 5: steps and tokens. */
	efficiency: number | null;
	/** -2, much less than asked, to 2, much more. */
	scopeFit: number | null;
	/** 0 if regressed, else 5. */
	regression: number | null;
};
export type Verdict = "PASS" | "FLAG" | "FAIL" | "ERROR";
export type CaseStatus = "passed" | "fixed" | "flaky" | "known_failing" | "expectation_changed" | "failing" | "already_failing" | "regressed" | "error";
type ArgumentChange = {
	/** Dotted, for a nested argument. */
	key: string;
	/** Absent when the baseline lacks it. */
	base?: Json;
	/** Absent when the head lacks it. */
	head?: Json;
};
export type StepChange = {
	op: "same" | "added" | "removed" | "changed" | "moved";
	tool: string;
	/** The head's arguments, or the baseline's when removed. */
	input?: JsonObject;
	/** The arguments that differ. */
	changes?: Array<ArgumentChange>;
	/** From 1, in a case that has several. */
	turn?: number;
};
type Blame = {
	/** From the repository root. */
	path: string;
	/** On the head. For deleted lines, the line next to where they stood. */
	startLine: number;
	/** The last line. */
	endLine: number;
	/** The text to restore. Empty when the lines were added. */
	baseText: string;
	/** Empty when the lines were deleted. */
	headText: string;
};
type MissedCheck = {
	id: string;
	/** What was expected, in a few words. */
	label: string;
	/** Null when the baseline did not run it. */
	base: Tally | null;
	head: Tally;
};
export type CaseReport = {
	/** Unique in its suite. */
	name: string;
	/** The suite's file, from the repository root. */
	suite: string;
	/** Where the case starts in that file. */
	line: number;
	/** The suite's file format. */
	format: string;
	/** What the trials showed. */
	status: CaseStatus;
	/** What this case asks of the run's verdict. */
	verdict: Verdict;
	/** It misses, and is as bad on the baseline. */
	standing?: boolean;
	/** From 0 to 1: how likely a fall is that was not proved. */
	fallChance?: number;
	/** Why it got fewer trials than it was due: ten other cases FAIL, or the budget was spent. */
	cutBy?: "verdict" | "budget";
	/** For a critical case, which of the head's trials missed a deterministic check, from 0. */
	criticalMiss?: number;
	/** It is judged check by check, as benchmarks are. */
	byAssertion?: boolean;
	/** For a case that does not pass, the checks that the head missed. */
	missedChecks?: Array<MissedCheck>;
	/** Null when the baseline did not run it. */
	base: Tally | null;
	/** The head's trials. */
	head: Tally;
	/** Trials without the target. Null when there were none. */
	control: Tally | null;
	/** The counts in plain words. */
	evidence: string;
	/** Null is a dimension that was not measured. */
	scores: Scores;
	/** Why the head missed, or why the case could not be evaluated. */
	explanations: Array<string>;
	/** Why a passing case still flags. */
	flags: Array<string>;
	/** Advice that affects no verdict. */
	notes: Array<string>;
	/** A difference in steps held in every head trial and no baseline trial. */
	stepsChanged: boolean;
	/** Empty unless the steps changed or the case does not pass. */
	stepDiff: Array<StepChange>;
	/** Edited lines whose undoing restores the case. */
	blame: Array<Blame>;
	/** How several blamed edits relate, or why none is blamed. */
	blameNote?: string;
	/** What the change did to the case itself. */
	examChange?: "added" | "edited" | "removed" | "marked_known_failing";
	/** The case as a file of another format wrote it. */
	origin?: JsonObject;
	/** The row reports the baseline's form of the case. */
	inBaselineForm?: boolean;
	/** The trials, by side. */
	trials: {
		base: Array<Trial>;
		head: Array<Trial>;
		control: Array<Trial>;
	};
};
type TargetType = "prompt" | "skill" | "agent" | "command" | "mcp-tool" | "instructions";
type PassRate = {
	/** Those that ran on both sides, or on the head when none did. */
	cases: number;
	/** How many of them count by their share of checks that held. */
	byAssertion: number;
	/** From 0 to 1. Null when no case ran on the baseline. */
	base: number | null;
	/** From 0 to 1. */
	head: number;
	/** The 95% interval of head less base. */
	interval: {
		low: number;
		high: number;
	} | null;
};
type BannedCall = {
	/** The tool that was called. */
	tool: string;
	/** The case's name. */
	case: string;
	/** The case's file. */
	suite: string;
	/** The check that bans the call. */
	label: string;
	/** How many of the head's trials made the call. */
	seen: number;
};
export type TargetReport = {
	/** The prompt, skill or tool that was evaluated. */
	tool: string;
	type: TargetType;
	change: "added" | "edited" | "renamed" | "deleted" | "unchanged";
	/** A generated suite, for adoption. */
	smokeSuite?: {
		fileName: string;
		text: string;
	};
	mode: "evaluate";
	verdict: Verdict;
	/** Whether its cases came from a suite or were generated. */
	confidence: "curated" | "smoke-set";
	/** Null is a dimension that was not measured. */
	scores: Scores;
	/** The baseline's scores, for a benchmark. */
	baseScores?: Scores;
	/** Absent when no trial finished. */
	passRate?: PassRate;
	/** Banned calls that a head trial made and no baseline trial did. */
	bannedCalls?: Array<BannedCall>;
	/** What to do next. */
	recommendation: string;
	/** For an agent that is to repair the target. */
	_agent_feedback: string;
	strengths: Array<string>;
	weaknesses: Array<string>;
	/** Why the target flags, apart from its cases. */
	flags: Array<string>;
	/** Its changed files that no trial of either side read. */
	unseen?: Array<string>;
	/** Set when those files are all of its edit: the verdict that gate.unseen gives that. */
	untested?: Verdict;
	/** Instructions that the change removes or rewrites, when no case's result or steps moved. */
	unnoticed?: Array<{
		/** On the baseline, from the repository root. */
		path: string;
		/** On the baseline, from 1. */
		startLine: number;
		/** The last line. */
		endLine: number;
	}>;
	/** Pass rates from 0 to 1, with the target and without it. A benchmark's are shares of assertions. */
	lift: {
		head: number;
		control: number;
		base?: number;
	} | null;
	/** Unified diffs of the files that hold blamed lines. */
	diffs: Array<{
		path: string;
		patch: string;
	}>;
	cases: Array<CaseReport>;
};
type BroadDrop = {
	/** Null for the whole run. */
	suite: string | null;
	proved: boolean;
	base: Tally;
	head: Tally;
	/** Pairs in which only the baseline passed. */
	lost: number;
	/** Pairs in which only the head passed. */
	won: number;
};
type TargetBasis = {
	/** The prompt, skill or tool that was evaluated. */
	tool: string;
	type: TargetType;
	change: "added" | "edited" | "renamed" | "deleted" | "unchanged";
	/** A generated suite, for adoption. */
	smokeSuite?: {
		fileName: string;
		text: string;
	};
	baselineFaults: Array<string>;
	knowledge?: string;
	/** The files that describe its tools. */
	toolFiles: Array<string>;
	/** Doing no better than its control would flag it. */
	needsLift: boolean;
	/** It would flag if every case failed on both sides. */
	needsPass?: boolean;
	/** Absent when its trials do not show which files were read. */
	edit?: {
		/** Its changed files. */
		files: Array<string>;
		/** Those whose edit reached the model. */
		seen: Array<string>;
		/** Some of the edit did, if only a part of one file. */
		isTested: boolean;
		/** The verdict when none did. */
		ifUntested: Verdict;
	};
	/** Instructions that the change removes or rewrites. */
	editedLines?: Array<{
		/** On the baseline, from the repository root. */
		path: string;
		/** On the baseline, from 1. */
		startLine: number;
		/** The last line. */
		endLine: number;
		/** The file's name on the head. */
		headPath: string;
	}>;
};
type ShardPart = {
	index: number;
	count: number;
	/** Equal for the shards of one run. Null when it stopped before it had a plan. */
	run: string | null;
	broadDropFalseAlarm: number;
	withoutKey: "FLAG" | "ERROR";
	/** For the first of the report's targets, which have suites. */
	targets: Array<TargetBasis>;
};
type RunUsage = {
	/** Model requests. */
	requests: number;
	/** Tokens sent. */
	inputTokens: number;
	/** Tokens received, thinking included. */
	outputTokens: number;
	/** Of those sent, read from a prompt cache. Absent if none. */
	cachedInputTokens?: number;
	/** Of those sent, written to a prompt cache. Absent if none. */
	cacheWriteTokens?: number;
	/** Absent when no model that was used has a price. */
	cost?: number;
	trials: number;
	cachedTrials: number;
	seconds: number;
};
export type Report = {
	/** Fields may be added without a new version. */
	schemaVersion: 1;
	/** FAIL outranks ERROR, which outranks FLAG. */
	verdict: Verdict;
	/** The causes of the verdict, gravest first. */
	reasons: Array<string>;
	/** Over all targets' cases. Absent when no trial finished. */
	passRate?: PassRate;
	/** The baseline's commit. Null when there is none. */
	base: string | null;
	/** The head's commit. Empty when it could not be resolved. */
	head: string;
	/** The head was the working tree, uncommitted changes included. */
	headIsWorkingTree: boolean;
	/** When the head is a test merge: the report's lines that have another number on the branch tip. */
	tipLines?: Array<{
		path: string;
		line: number;
		tipLine: number;
	}>;
	/** The head comes from a fork. */
	fromFork?: boolean;
	/** Where stepgate.yaml was looked for, from the repository root. */
	directory: string;
	/** The arguments that repeat the run, when not those of "stepgate run". */
	command?: Array<string>;
	/** The model given for a side that names none. */
	model?: string;
	/** The names of the models that each side's cases ran on, and of those that judged them. */
	models?: {
		base: Array<string>;
		head: Array<string>;
		judge: Array<string>;
	};
	/** When the run started, in ISO 8601. */
	createdAt: string;
	/** The mildest verdict that fails the job. */
	failOn: "fail" | "flag";
	/** What the run spent. */
	usage: RunUsage;
	/** Empty when the change affects none. */
	targets: Array<TargetReport>;
	/** Targets' files whose text changed only in blank lines and trailing spaces, which runs nothing. */
	reformatted?: Array<string>;
	/** Rounds that looked for a small fall across many cases. */
	broadDrops: Array<BroadDrop>;
	/** Errors and warnings in the repository's files. */
	problems: Array<{
		severity: "error" | "warning";
		/** From the repository root. */
		path: string;
		/** From 1. */
		line?: number;
		message: string;
	}>;
	/** Why the run flags, apart from its targets. */
	flags: Array<string>;
	/** What a reader should know but that affects no verdict. */
	notes: Array<string>;
	/** What merge needs of a shard, whose own verdict is not the run's. */
	shard?: ShardPart;
	/** Why the run ended early. */
	stop?: {
		kind: "no-key" | "endpoint" | "budget" | "interrupted" | "refused" | "input" | "bug";
		message: string;
		/** The budget ran out when every case had been run, so the verdict is the one so far, and FLAG at best. */
		afterFirstLook?: boolean;
	};
};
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
export type Matcher<Of = Conditions> = string | number | bigint | boolean | null | readonly Json[] | Of;
interface StepConditions extends Conditions {
	/** The value came from an earlier result of this tool. */
	from?: string;
}
interface StepPattern {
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
export declare function exitCodeOf({ verdict, failOn }: Pick<Report, "verdict" | "failOn">): 0 | 1 | 2;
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
