import { z } from 'zod';
import { object, traceSchema } from './trace.js';

const text = z.string();
const count = z.number().int().min(0);

export const TOP_SCORE = 5;

export const dimensionSchema = z.enum([
  'triggering',
  'taskCompletion',
  'toolCorrectness',
  'efficiency',
  'scopeFit',
]);
export type Dimension = z.infer<typeof dimensionSchema>;

export const checkResultSchema = object({
  id: text.describe('Names the same check in every trial of a case, as in steps.contains[0].'),
  label: text.describe('What was expected, in a few words.'),
  dimension: dimensionSchema.describe('The score that it counts towards.'),
  passed: z.boolean(),
  // Never shortened where they are made, since they are not yet scrubbed.
  explanations: z.array(text).describe('What was expected and what happened.'),
  fault: z.enum(['choice', 'arguments', 'result']).optional().describe('Where a missed step went wrong.'),
  judged: object({ score: z.number(), reason: text })
    .optional()
    .describe("The judge's score, from 0 to 5, and its reason."),
  timbal: object({ section: z.enum(['input', 'steps', 'output', 'execution']), validations: z.number() })
    .optional()
    .describe("What a Timbal validator adds to summary.json's counts."),
});
export type CheckResult = z.infer<typeof checkResultSchema>;

export const gradeSchema = object({
  passed: z.boolean().describe('Whether every check held.'),
  checks: z.array(checkResultSchema),
  scopeFit: z.number().nullable().describe('From -2 to 2. Null when no judge looked.'),
  notes: z.array(text).describe('Advice that fails nothing.'),
});
export type Grade = z.infer<typeof gradeSchema>;

export const trialSchema = object({
  trace: traceSchema.describe('What the agent did.'),
  grade: gradeSchema.describe('How that met the checks.'),
  requests: text.optional().describe('Equal for two trials whose agent sent the same requests.'),
  crashes: z.array(text).optional().describe('Why each earlier start of this trial crashed or timed out.'),
  shortened: z
    .enum(['cut', 'outline'])
    .optional()
    .describe('In a large report: long texts are cut, and an outline has only their starts.'),
}).meta({ id: 'trial' });
export type Trial = z.infer<typeof trialSchema>;

export const tallySchema = object({
  passed: count.describe('Trials that passed.'),
  trials: count.describe('Trials that finished.'),
}).meta({ id: 'tally' });
export type Tally = z.infer<typeof tallySchema>;

const score = z.number().nullable();

export const scoresSchema = object({
  triggering: score.describe('0 to 5: the skill fired, or stayed silent, as it should.'),
  taskCompletion: score.describe('0 to 5: output checks and judged assertions.'),
  toolCorrectness: score.describe('0 to 5: step checks.'),
  efficiency: score.describe('0 to 5: steps and tokens.'),
  scopeFit: score.describe('-2, much less than asked, to 2, much more.'),
  regression: score.describe('0 if regressed, else 5.'),
}).meta({ id: 'scores' });
export type Scores = z.infer<typeof scoresSchema>;

export const verdictSchema = z.enum(['PASS', 'FLAG', 'FAIL', 'ERROR']);
export type Verdict = z.infer<typeof verdictSchema>;

const SEVERITY: readonly Verdict[] = ['PASS', 'FLAG', 'ERROR', 'FAIL'];

/** FAIL outranks ERROR, which outranks FLAG. */
export function severityOf(verdict: Verdict): number {
  return SEVERITY.indexOf(verdict);
}

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.reduce((worst, next) => (severityOf(next) > severityOf(worst) ? next : worst), 'PASS');
}

export function ratio({ passed, trials }: Tally): string {
  return `${passed}/${trials}`;
}
