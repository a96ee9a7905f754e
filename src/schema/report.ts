// Every string here is plain text that may hold a user's or a model's words. Renderers escape it.

import { z } from 'zod';
import { caseReportSchema } from './case-report.js';
import { object, usageSchema } from './trace.js';
import { scoresSchema, tallySchema, verdictSchema } from './trial.js';

const text = z.string();
const texts = z.array(text);
const whole = z.number().int().min(0);

export const targetTypeSchema = z.enum(['prompt', 'skill', 'agent', 'command', 'mcp-tool', 'instructions']);
export type TargetType = z.infer<typeof targetTypeSchema>;

const targetIdentity = {
  tool: text.describe('The prompt, skill or tool that was evaluated.'),
  type: targetTypeSchema,
  change: z.enum(['added', 'edited', 'renamed', 'deleted', 'unchanged']),
  smokeSuite: object({ fileName: text, text }).optional().describe('A generated suite, for adoption.'),
};

/** Later trials are bought where a case looks wrong, so only each case's first trial on a side counts here. */
export const passRateSchema = object({
  cases: whole.describe('Those that ran on both sides, or on the head when none did.'),
  byAssertion: whole.describe('How many of them count by their share of checks that held.'),
  base: z.number().nullable().describe('From 0 to 1. Null when no case ran on the baseline.'),
  head: z.number().describe('From 0 to 1.'),
  interval: object({ low: z.number(), high: z.number() })
    .nullable()
    .describe('The 95% interval of head less base.'),
}).meta({ id: 'passRate' });
export type PassRate = z.infer<typeof passRateSchema>;

export const bannedCallSchema = object({
  tool: text.describe('The tool that was called.'),
  case: text.describe("The case's name."),
  suite: text.describe("The case's file."),
  label: text.describe('The check that bans the call.'),
  seen: whole.describe("How many of the head's trials made the call."),
});
export type BannedCall = z.infer<typeof bannedCallSchema>;

const baseLines = {
  path: text.describe('On the baseline, from the repository root.'),
  startLine: whole.describe('On the baseline, from 1.'),
  endLine: whole.describe('The last line.'),
};
const baseLinesSchema = object(baseLines);
export type BaseLines = z.infer<typeof baseLinesSchema>;

const editedLinesSchema = object({ ...baseLines, headPath: text.describe("The file's name on the head.") });
export type EditedLines = z.infer<typeof editedLinesSchema>;

export const targetReportSchema = object({
  ...targetIdentity,
  mode: z.literal('evaluate'),
  verdict: verdictSchema,
  confidence: z
    .enum(['curated', 'smoke-set'])
    .describe('Whether its cases came from a suite or were generated.'),
  scores: scoresSchema.describe('Null is a dimension that was not measured.'),
  baseScores: scoresSchema.optional().describe("The baseline's scores, for a benchmark."),
  passRate: passRateSchema.optional().describe('Absent when no trial finished.'),
  bannedCalls: z
    .array(bannedCallSchema)
    .optional()
    .describe('Banned calls that a head trial made and no baseline trial did.'),
  recommendation: text.describe('What to do next.'),
  _agent_feedback: text.describe('For an agent that is to repair the target.'),
  strengths: texts,
  weaknesses: texts,
  flags: texts.describe('Why the target flags, apart from its cases.'),
  unseen: texts.optional().describe('Its changed files that no trial of either side read.'),
  untested: verdictSchema
    .optional()
    .describe('Set when those files are all of its edit: the verdict that gate.unseen gives that.'),
  unnoticed: z
    .array(baseLinesSchema)
    .optional()
    .describe("Instructions that the change removes or rewrites, when no case's result or steps moved."),
  lift: object({ head: z.number(), control: z.number(), base: z.number().optional() })
    .nullable()
    .describe(
      "Pass rates from 0 to 1, with the target and without it. A benchmark's are shares of assertions.",
    ),
  diffs: z
    .array(object({ path: text, patch: text }))
    .describe('Unified diffs of the files that hold blamed lines.'),
  cases: z.array(caseReportSchema),
});
export type TargetReport = z.infer<typeof targetReportSchema>;

/** Fresh rounds over many cases at once, run when the screen hints that all of them fell a little. */
export const broadDropSchema = object({
  suite: text.nullable().describe('Null for the whole run.'),
  proved: z.boolean(),
  base: tallySchema,
  head: tallySchema,
  lost: whole.describe('Pairs in which only the baseline passed.'),
  won: whole.describe('Pairs in which only the head passed.'),
});
export type BroadDrop = z.infer<typeof broadDropSchema>;

/** What a target's report is made from, beside its cases. */
export const targetBasisSchema = object({
  ...targetIdentity,
  baselineFaults: texts,
  knowledge: text.optional(),
  toolFiles: texts.describe('The files that describe its tools.'),
  needsLift: z.boolean().describe('Doing no better than its control would flag it.'),
  needsPass: z.boolean().optional().describe('It would flag if every case failed on both sides.'),
  edit: object({
    files: texts.describe('Its changed files.'),
    seen: texts.describe('Those whose edit reached the model.'),
    isTested: z.boolean().describe('Some of the edit did, if only a part of one file.'),
    ifUntested: verdictSchema.describe('The verdict when none did.'),
  })
    .optional()
    .describe('Absent when its trials do not show which files were read.'),
  editedLines: z
    .array(editedLinesSchema)
    .optional()
    .describe('Instructions that the change removes or rewrites.'),
});
export type TargetBasis = z.infer<typeof targetBasisSchema>;

export const shardPartSchema = object({
  index: whole.min(1),
  count: whole.min(1),
  run: text
    .nullable()
    .describe('Equal for the shards of one run. Null when it stopped before it had a plan.'),
  broadDropFalseAlarm: z.number(),
  withoutKey: z.enum(['FLAG', 'ERROR']),
  targets: z.array(targetBasisSchema).describe("For the first of the report's targets, which have suites."),
});
export type ShardPart = z.infer<typeof shardPartSchema>;

export const runUsageSchema = object({
  requests: whole.describe('Model requests.'),
  ...usageSchema.shape,
  cost: z.number().optional().describe('Absent when no model that was used has a price.'),
  trials: whole,
  cachedTrials: whole,
  seconds: z.number(),
});
export type RunUsage = z.infer<typeof runUsageSchema>;

const problem = object({
  severity: z.enum(['error', 'warning']),
  path: text.describe('From the repository root.'),
  line: whole.optional().describe('From 1.'),
  message: text,
});

const stop = object({
  kind: z.enum(['no-key', 'endpoint', 'budget', 'interrupted', 'refused', 'input', 'bug']),
  message: text,
  afterFirstLook: z
    .boolean()
    .optional()
    .describe(
      'The budget ran out when every case had been run, so the verdict is the one so far, and FLAG at best.',
    ),
});

/** Parsing drops keys named `__proto__`, which a tool's arguments may have: keep the value that was checked. */
export const reportSchema = object({
  schemaVersion: z.literal(1).describe('Fields may be added without a new version.'),
  verdict: verdictSchema.describe('FAIL outranks ERROR, which outranks FLAG.'),
  reasons: texts.min(1).describe('The causes of the verdict, gravest first.'),
  passRate: passRateSchema.optional().describe("Over all targets' cases. Absent when no trial finished."),
  base: text.nullable().describe("The baseline's commit. Null when there is none."),
  head: text.describe("The head's commit. Empty when it could not be resolved."),
  headIsWorkingTree: z.boolean().describe('The head was the working tree, uncommitted changes included.'),
  tipLines: z
    .array(object({ path: text, line: whole, tipLine: whole }))
    .optional()
    .describe(
      "When the head is a test merge: the report's lines that have another number on the branch tip.",
    ),
  fromFork: z.boolean().optional().describe('The head comes from a fork.'),
  directory: text.describe('Where stepgate.yaml was looked for, from the repository root.'),
  command: texts.optional().describe('The arguments that repeat the run, when not those of "stepgate run".'),
  model: text.optional().describe('The model given for a side that names none.'),
  models: object({ base: texts, head: texts, judge: texts })
    .optional()
    .describe("The names of the models that each side's cases ran on, and of those that judged them."),
  createdAt: text.describe('When the run started, in ISO 8601.'),
  failOn: z.enum(['fail', 'flag']).describe('The mildest verdict that fails the job.'),
  usage: runUsageSchema.describe('What the run spent.'),
  targets: z.array(targetReportSchema).describe('Empty when the change affects none.'),
  reformatted: texts
    .optional()
    .describe(
      "Targets' files whose text changed only in blank lines and trailing spaces, which runs nothing.",
    ),
  broadDrops: z.array(broadDropSchema).describe('Rounds that looked for a small fall across many cases.'),
  problems: z.array(problem).describe("Errors and warnings in the repository's files."),
  flags: texts.describe('Why the run flags, apart from its targets.'),
  notes: texts.describe('What a reader should know but that affects no verdict.'),
  shard: shardPartSchema
    .optional()
    .describe("What merge needs of a shard, whose own verdict is not the run's."),
  stop: stop.optional().describe('Why the run ended early.'),
}).meta({ title: 'stepgate report' });
export type Report = z.infer<typeof reportSchema>;
