import { z } from 'zod';
import { jsonObjectSchema, jsonSchema, object } from './trace.js';
import { scoresSchema, tallySchema, trialSchema, verdictSchema } from './trial.js';

const text = z.string();
const texts = z.array(text);
const whole = z.number().int().min(0);
const trials = z.array(trialSchema);

export const caseStatusSchema = z.enum([
  'passed',
  'fixed',
  'flaky',
  'known_failing',
  'expectation_changed',
  'failing',
  'already_failing',
  'regressed',
  'error',
]);
export type CaseStatus = z.infer<typeof caseStatusSchema>;

export const argumentChangeSchema = object({
  key: text.describe('Dotted, for a nested argument.'),
  base: jsonSchema.optional().describe('Absent when the baseline lacks it.'),
  head: jsonSchema.optional().describe('Absent when the head lacks it.'),
});
export type ArgumentChange = z.infer<typeof argumentChangeSchema>;

/** One row of a step diff. */
export const stepChangeSchema = object({
  op: z.enum(['same', 'added', 'removed', 'changed', 'moved']),
  tool: text,
  input: jsonObjectSchema.optional().describe("The head's arguments, or the baseline's when removed."),
  changes: z.array(argumentChangeSchema).optional().describe('The arguments that differ.'),
  turn: whole.optional().describe('From 1, in a case that has several.'),
});
export type StepChange = z.infer<typeof stepChangeSchema>;

export const blameSchema = object({
  path: text.describe('From the repository root.'),
  startLine: whole.describe('On the head. For deleted lines, the line next to where they stood.'),
  endLine: whole.describe('The last line.'),
  baseText: text.describe('The text to restore. Empty when the lines were added.'),
  headText: text.describe('Empty when the lines were deleted.'),
});
export type Blame = z.infer<typeof blameSchema>;

export const missedCheckSchema = object({
  id: text,
  label: text.describe('What was expected, in a few words.'),
  base: tallySchema.nullable().describe('Null when the baseline did not run it.'),
  head: tallySchema,
});
export type MissedCheck = z.infer<typeof missedCheckSchema>;

export const caseReportSchema = object({
  name: text.describe('Unique in its suite.'),
  suite: text.describe("The suite's file, from the repository root."),
  line: whole.describe('Where the case starts in that file.'),
  format: text.describe("The suite's file format."),
  status: caseStatusSchema.describe('What the trials showed.'),
  verdict: verdictSchema.describe("What this case asks of the run's verdict."),
  standing: z.boolean().optional().describe('It misses, and is as bad on the baseline.'),
  fallChance: z.number().optional().describe('From 0 to 1: how likely a fall is that was not proved.'),
  cutBy: z
    .enum(['verdict', 'budget'])
    .optional()
    .describe('Why it got fewer trials than it was due: ten other cases FAIL, or the budget was spent.'),
  criticalMiss: whole
    .optional()
    .describe("For a critical case, which of the head's trials missed a deterministic check, from 0."),
  byAssertion: z.boolean().optional().describe('It is judged check by check, as benchmarks are.'),
  missedChecks: z
    .array(missedCheckSchema)
    .optional()
    .describe('For a case that does not pass, the checks that the head missed.'),
  base: tallySchema.nullable().describe('Null when the baseline did not run it.'),
  head: tallySchema.describe("The head's trials."),
  control: tallySchema.nullable().describe('Trials without the target. Null when there were none.'),
  evidence: text.describe('The counts in plain words.'),
  scores: scoresSchema.describe('Null is a dimension that was not measured.'),
  explanations: texts.describe('Why the head missed, or why the case could not be evaluated.'),
  flags: texts.describe('Why a passing case still flags.'),
  notes: texts.describe('Advice that affects no verdict.'),
  stepsChanged: z.boolean().describe('A difference in steps held in every head trial and no baseline trial.'),
  stepDiff: z.array(stepChangeSchema).describe('Empty unless the steps changed or the case does not pass.'),
  blame: z.array(blameSchema).describe('Edited lines whose undoing restores the case.'),
  blameNote: text.optional().describe('How several blamed edits relate, or why none is blamed.'),
  examChange: z
    .enum(['added', 'edited', 'removed', 'marked_known_failing'])
    .optional()
    .describe('What the change did to the case itself.'),
  origin: jsonObjectSchema.optional().describe('The case as a file of another format wrote it.'),
  inBaselineForm: z.boolean().optional().describe("The row reports the baseline's form of the case."),
  trials: object({ base: trials, head: trials, control: trials }).describe('The trials, by side.'),
});
export type CaseReport = z.infer<typeof caseReportSchema>;
