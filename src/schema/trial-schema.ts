import { z } from 'zod';
import type { CheckResult, Dimension, Grade } from './grade.js';
import type { Trial } from './outcome.js';
import type { Halt, Span, Step, Trace, Turn, Usage } from './trace.js';
import { fieldsOf, flag, json, jsonObject, number, oneOf, text, texts } from './values.js';

type Field<T, Key extends keyof T> = NonNullable<T[Key]>;

export const tokenCounts = {
  inputTokens: number.describe('Tokens sent.'),
  outputTokens: number.describe('Tokens received.'),
};

const meters = z.record(text, number).optional().describe("An agent framework's counts, by model:metric.");

const step = fieldsOf<Step>({
  tool: text.describe("The tool's name."),
  input: jsonObject.optional().describe('The arguments. Absent when they were not recorded.'),
  inputText: z.record(text, text).optional().describe("Python's text of arguments that JSON alters."),
  result: json.optional().describe('What the tool returned.'),
  error: text.optional().describe('Why the tool failed.'),
  fault: oneOf<Field<Step, 'fault'>>({ 'no-mock': 1, 'unknown-tool': 1, 'malformed-arguments': 1 })
    .optional()
    .describe('Why the built-in host could not answer the call.'),
  batch: number.optional().describe('Steps of one turn that share it were called in parallel.'),
  seconds: number.optional().describe('How long the call took.'),
  meters,
});

const span: z.ZodType<Span> = fieldsOf<Span>({
  name: text.describe('A tool, a model call or a sub-agent.'),
  input: jsonObject.optional().describe('What it was given.'),
  output: json.optional().describe('What it returned.'),
  error: text.optional().describe('Why it failed.'),
  start: number.describe('Milliseconds, on any one clock.'),
  end: number.describe('Milliseconds, on the same clock.'),
  meters,
  children: z.array(z.lazy(() => span)).describe('The spans inside it.'),
}).meta({ id: 'span' });

const turn = fieldsOf<Turn>({
  input: text.describe("The user's message."),
  steps: z.array(step).describe('The tool calls, in order.'),
  output: text.describe('The answer.'),
});

const halt = fieldsOf<Halt>({
  kind: oneOf<Halt['kind']>({ 'step-limit': 1, 'cut-off': 1, crash: 1, 'no-entry': 1 }),
  message: text,
  error: fieldsOf<Field<Halt, 'error'>>({ type: text, message: text, traceback: text })
    .optional()
    .describe('What the agent raised.'),
});

const trace = fieldsOf<Trace>({
  turns: z.array(turn).describe("Fewer than the case's only when the agent halted."),
  skills: texts.nullable().describe('Skills activated, in order. Null when the host cannot see them.'),
  files: z.record(text, text).optional().describe('Files that the agent wrote, by workspace path.'),
  usage: fieldsOf<Usage>(tokenCounts).nullable().describe('Null when none was reported.'),
  seconds: number.describe('How long the trial took.'),
  meters,
  spans: z.array(span).optional().describe('Timed work, when the host traces it.'),
  input: jsonObject.optional().describe("The agent's keyword arguments after its own hooks ran."),
  halt: halt.optional().describe("The agent's own failure to finish."),
  verify: fieldsOf<Field<Trace, 'verify'>>({ exitCode: number, output: text })
    .optional()
    .describe("The outcome of the case's verify command."),
});

const check = fieldsOf<CheckResult>({
  id: text.describe('Names the same check in every trial of a case.'),
  label: text.describe('What was expected, in a few words.'),
  dimension: oneOf<Dimension>({
    triggering: 1,
    taskCompletion: 1,
    toolCorrectness: 1,
    efficiency: 1,
    scopeFit: 1,
  }).describe('The score that it counts towards.'),
  passed: flag,
  explanations: texts.describe('What was expected and what happened.'),
  fault: oneOf<Field<CheckResult, 'fault'>>({ choice: 1, arguments: 1, result: 1 })
    .optional()
    .describe('Where a missed step went wrong.'),
  judged: fieldsOf<Field<CheckResult, 'judged'>>({ score: number, reason: text })
    .optional()
    .describe("The judge's score, from 0 to 5, and its reason."),
  timbal: fieldsOf<Field<CheckResult, 'timbal'>>({
    section: oneOf<Field<CheckResult, 'timbal'>['section']>({ input: 1, steps: 1, output: 1, execution: 1 }),
    validations: number,
  })
    .optional()
    .describe("What a Timbal validator adds to summary.json's counts."),
});

const grade = fieldsOf<Grade>({
  passed: flag.describe('Whether every check held.'),
  checks: z.array(check),
  scopeFit: number.nullable().describe('From -2 to 2. Null when no judge looked.'),
  notes: texts.describe('Advice that fails nothing.'),
});

export const trial = fieldsOf<Trial>({
  trace: trace.describe('What the agent did.'),
  grade: grade.describe('How that met the checks.'),
}).meta({ id: 'trial' });
