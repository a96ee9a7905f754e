import { z } from 'zod';
import type { CaseStatus, Scores, Tally, Verdict } from './outcome.js';
import type { Blame, CaseReport } from './report.js';
import type { ArgumentChange, StepChange } from './step-change.js';
import { trial } from './trial-schema.js';
import { fieldsOf, flag, json, jsonObject, number, oneOf, text, texts, whole } from './values.js';

export const verdict = oneOf<Verdict>({ PASS: 1, FLAG: 1, FAIL: 1, ERROR: 1 });

export const tally = fieldsOf<Tally>({
  passed: whole.describe('Trials that passed.'),
  trials: whole.describe('Trials that finished.'),
}).meta({ id: 'tally' });

const score = number.nullable();

export const scores = fieldsOf<Scores>({
  triggering: score.describe('0 to 5: the skill fired, or stayed silent, as it should.'),
  taskCompletion: score.describe('0 to 5: output checks and judged assertions.'),
  toolCorrectness: score.describe('0 to 5: step checks.'),
  efficiency: score.describe('0 to 5: steps and tokens.'),
  scopeFit: score.describe('-2, much less than asked, to 2, much more.'),
  regression: score.describe('0 if regressed, else 5.'),
}).meta({ id: 'scores' });

const argumentChange = fieldsOf<ArgumentChange>({
  key: text.describe('Dotted, for a nested argument.'),
  base: json.optional().describe('Absent when the baseline lacks it.'),
  head: json.optional().describe('Absent when the head lacks it.'),
});

const stepChange = fieldsOf<StepChange>({
  op: oneOf<StepChange['op']>({ same: 1, added: 1, removed: 1, changed: 1, moved: 1 }),
  tool: text,
  input: jsonObject.optional().describe("The head's arguments, or the baseline's when removed."),
  changes: z.array(argumentChange).optional().describe('The arguments that differ.'),
  turn: whole.optional().describe('From 1, in a case that has several.'),
});

const blame = fieldsOf<Blame>({
  path: text.describe('From the repository root.'),
  startLine: whole.describe('On the head. For deleted lines, the line next to where they stood.'),
  endLine: whole.describe('The last line.'),
  baseText: text.describe('The text to restore. Empty when the lines were added.'),
  headText: text.describe('Empty when the lines were deleted.'),
});

const trials = z.array(trial);

export const caseReport = fieldsOf<CaseReport>({
  name: text.describe('Unique in its suite.'),
  suite: text.describe("The suite's file, from the repository root."),
  line: whole.describe('Where the case starts in that file.'),
  format: text.describe("The suite's file format."),
  status: oneOf<CaseStatus>({
    passed: 1,
    fixed: 1,
    flaky: 1,
    known_failing: 1,
    expectation_changed: 1,
    failing: 1,
    already_failing: 1,
    regressed: 1,
    error: 1,
  }).describe('What the trials showed.'),
  verdict: verdict.describe("What this case asks of the run's verdict."),
  base: tally.nullable().describe('Null when the baseline did not run it.'),
  head: tally.describe("The head's trials."),
  control: tally.nullable().describe('Trials without the target. Null when there were none.'),
  evidence: text.describe('The counts in plain words.'),
  scores: scores.describe('Null is a dimension that was not measured.'),
  explanations: texts.describe('Why the head missed, or why the case could not be evaluated.'),
  flags: texts.describe('Why a passing case still flags.'),
  notes: texts.describe('Advice that affects no verdict.'),
  stepsChanged: flag.describe('A difference in steps held in every head trial and no baseline trial.'),
  stepDiff: z.array(stepChange).describe('Empty unless the steps changed or the case does not pass.'),
  blame: z.array(blame).describe('Edited lines whose undoing restores the case.'),
  blameNote: text.optional().describe('How several blamed edits relate, or why none is blamed.'),
  examChange: oneOf<NonNullable<CaseReport['examChange']>>({
    added: 1,
    edited: 1,
    removed: 1,
    marked_known_failing: 1,
  })
    .optional()
    .describe('What the change did to the case itself.'),
  origin: jsonObject.optional().describe('The case as a file of another format wrote it.'),
  inBaselineForm: flag.optional().describe("The row reports the baseline's form of the case."),
  trials: fieldsOf<CaseReport['trials']>({ base: trials, head: trials, control: trials }).describe(
    'The trials, by side.',
  ),
});
