import { z } from 'zod';
import type { Problem } from '../core/errors.js';
import { caseReport, scores, tally, verdict } from './case-schema.js';
import type { BroadDrop, Report, RunUsage, ShardPart, TargetBasis, TargetReport } from './report.js';
import { tokenCounts } from './trial-schema.js';
import { fieldsOf, flag, number, oneOf, text, texts, whole } from './values.js';

type Stop = NonNullable<Report['stop']>;

const identity = {
  tool: text.describe('The prompt, skill or tool that was evaluated.'),
  type: oneOf<TargetReport['type']>({
    prompt: 1,
    skill: 1,
    agent: 1,
    command: 1,
    'mcp-tool': 1,
    instructions: 1,
  }),
  change: oneOf<TargetReport['change']>({ added: 1, edited: 1, renamed: 1, deleted: 1, unchanged: 1 }),
  smokeSuite: fieldsOf<NonNullable<TargetReport['smokeSuite']>>({ fileName: text, text })
    .optional()
    .describe('A generated suite, for adoption.'),
};

const target = fieldsOf<TargetReport>({
  ...identity,
  mode: z.literal('evaluate'),
  verdict,
  confidence: oneOf<TargetReport['confidence']>({ curated: 1, 'smoke-set': 1 }).describe(
    'Whether its cases came from a suite or were generated.',
  ),
  scores: scores.describe('Null is a dimension that was not measured.'),
  recommendation: text.describe('What to do next.'),
  _agent_feedback: text.describe('For an agent that is to repair the target.'),
  strengths: texts,
  weaknesses: texts,
  flags: texts.describe('Why the target flags, apart from its cases.'),
  lift: fieldsOf<NonNullable<TargetReport['lift']>>({ head: number, control: number })
    .nullable()
    .describe('Pass rates from 0 to 1, with the target and without it.'),
  diffs: z
    .array(fieldsOf<TargetReport['diffs'][number]>({ path: text, patch: text }))
    .describe('Unified diffs of the files that hold blamed lines.'),
  cases: z.array(caseReport),
});

const broadDrop = fieldsOf<BroadDrop>({
  suite: text.nullable().describe('Null for the whole run.'),
  proved: flag,
  base: tally,
  head: tally,
  lost: whole.describe('Pairs in which only the baseline passed.'),
  won: whole.describe('Pairs in which only the head passed.'),
});

const targetBasis = fieldsOf<TargetBasis>({
  ...identity,
  baselineFaults: texts,
  knowledge: text.optional(),
  toolFiles: texts.describe('The files that describe its tools.'),
  needsLift: flag.describe('Doing no better than its control would flag it.'),
});

const shard = fieldsOf<ShardPart>({
  index: whole.min(1),
  count: whole.min(1),
  run: text
    .nullable()
    .describe('Equal for the shards of one run. Null when it stopped before it had a plan.'),
  broadDropFalseAlarm: number,
  withoutKey: oneOf<ShardPart['withoutKey']>({ FLAG: 1, ERROR: 1 }),
  targets: z.array(targetBasis).describe("For the first of the report's targets, which have cases."),
});

const usage = fieldsOf<RunUsage>({
  requests: whole.describe('Model requests.'),
  ...tokenCounts,
  cost: number.optional().describe('Absent when no model that was used has a price.'),
  trials: whole,
  cachedTrials: whole,
  seconds: number,
});

const problem = fieldsOf<Problem>({
  severity: oneOf<Problem['severity']>({ error: 1, warning: 1 }),
  path: text.describe('From the repository root.'),
  line: whole.optional().describe('From 1.'),
  message: text,
});

const stop = fieldsOf<Stop>({
  kind: oneOf<Stop['kind']>({
    'no-key': 1,
    endpoint: 1,
    budget: 1,
    interrupted: 1,
    refused: 1,
    input: 1,
    bug: 1,
  }),
  message: text,
});

/** Parsing drops keys named `__proto__`, which a tool's arguments may have: keep the value that was checked. */
export const reportSchema: z.ZodType<Report> = fieldsOf<Report>({
  schemaVersion: z.literal(1).describe('Fields may be added without a new version.'),
  verdict: verdict.describe('FAIL outranks ERROR, which outranks FLAG.'),
  reasons: texts.min(1).describe('The causes of the verdict, gravest first.'),
  base: text.nullable().describe("The baseline's commit. Null when there is none."),
  head: text.describe("The head's commit. Empty when it could not be resolved."),
  headIsWorkingTree: flag.describe('The head was the working tree, uncommitted changes included.'),
  fromFork: flag.optional().describe('The head comes from a fork.'),
  directory: text.describe('Where stepgate.yaml was looked for, from the repository root.'),
  command: texts.optional().describe('The arguments that repeat the run, when not those of "stepgate run".'),
  model: text.optional().describe('The model given for a side that names none.'),
  createdAt: text.describe('When the run started, in ISO 8601.'),
  failOn: oneOf<Report['failOn']>({ fail: 1, flag: 1 }).describe('The mildest verdict that fails the job.'),
  usage: usage.describe('What the run spent.'),
  targets: z.array(target).describe('Empty when the change affects none.'),
  broadDrops: z.array(broadDrop).describe('Rounds that looked for a small fall across many cases.'),
  problems: z.array(problem).describe("Errors and warnings in the repository's files."),
  flags: texts.describe('Why the run flags, apart from its targets.'),
  notes: texts.describe('What a reader should know but that affects no verdict.'),
  shard: shard.optional().describe("What merge needs of a shard, whose own verdict is not the run's."),
  stop: stop.optional().describe('Why the run ended early.'),
}).meta({ title: 'stepgate report' });
