import { z } from 'zod';
import { memoised } from '../../core/collections.js';
import { hostSchema, modelSchema, settingsSchema, type Vocabulary } from './settings.js';
import { ANCHOR_KEYS, headerKeys, map, oneOrMore, text, whole, words } from './values.js';

const gate = map({
  threshold: z.number().min(0).max(5).default(4).describe('The lowest passing score, from 0 to 5.'),
  min_pass_rate: z
    .number()
    .gt(0)
    .lt(1)
    .default(0.5)
    .describe('A case shown to pass less often than this is failing.'),
  false_alarm: z.number().gt(0).lt(1).default(0.01).describe('The most that chance alone may fail one run.'),
  max_trials: whole.min(1).default(30).describe('The most trials for one case and side.'),
  screen_trials: whole
    .min(1)
    .optional()
    .describe('Head trials that every case gets. Unset, it follows the size of the run.'),
  already_failing: z
    .enum(['fail', 'flag', 'ignore'])
    .optional()
    .describe(
      'When the baseline fails a case too. Unset, it is ignore for benchmarks and fail for the rest.',
    ),
  already_flaky: z
    .enum(['flag', 'ignore'])
    .optional()
    .describe(
      'When a case is as unsteady on the baseline. Unset, it is ignore, or flag under fail_on: flag.',
    ),
  critical_trials: whole.min(1).max(1000).default(10).describe('Head trials that a critical case gets.'),
  unseen: z
    .enum(['fail', 'flag', 'ignore'])
    .default('flag')
    .describe("When no case saw any of a target's edit."),
  formatting: z
    .enum(['skip', 'run'])
    .default('skip')
    .describe('When only blank lines and trailing spaces changed, outside code blocks.'),
  changed_expectations: z
    .enum(['flag', 'fail'])
    .default('flag')
    .describe('When a pull request edits or removes a case that it would have regressed.'),
  without_key: z.enum(['error', 'flag']).default('error').describe('When there is no API key, as on a fork.'),
  fail_on: z.enum(['fail', 'flag']).default('fail').describe('The mildest verdict that fails the job.'),
});

const budget = map({
  requests: whole.min(1).default(10_000).describe('Model requests in one run.'),
  tokens: whole.min(1).default(20_000_000).describe('Tokens in one run.'),
  cost: z
    .number()
    .positive()
    .optional()
    .describe("The cost of one run, in the currency of the models' prices."),
  minutes: z.number().positive().default(60).describe('The time that one run may take.'),
  blame_trials_per_case: whole.min(0).default(40).describe('Trials to find the line to blame for one case.'),
  blame_trials_per_run: whole.min(0).default(200).describe('Trials to find lines to blame in one run.'),
});

const scrub = map({
  patterns: oneOrMore(text, 0).default([]).describe('Regular expressions for more text to remove.'),
  allow: oneOrMore(text, 0).default([]).describe('Values, or globs of values, that are safe to show.'),
});

const variable = z.string().regex(/^[A-Za-z_]\w*$/, "Give a variable's name alone, such as DATABASE_URL.");

export const configSchema = memoised((vocabulary: Vocabulary) =>
  map({
    ...headerKeys,
    model: modelSchema(vocabulary).optional().describe('The model under test.'),
    judge: modelSchema(vocabulary)
      .optional()
      .describe("The model that judges. Unset, it is the baseline's model."),
    simulator: modelSchema(vocabulary)
      .optional()
      .describe('The model that plays the user of a case that has "user". Unset, it is the judge.'),
    host: hostSchema(vocabulary).optional().describe('What runs the trials of a suite that names no host.'),
    control: z.boolean().default(true).describe('Whether each case also runs without the target.'),
    gate: gate.prefault({}).describe('How results become a verdict.'),
    budget: budget.prefault({}).describe('What a run may spend.'),
    scrub: scrub.prefault({}).describe('What is removed from everything that is stored or published.'),
    ignore: oneOrMore(words, 0).default([]).describe('Globs of files whose change runs nothing.'),
    exclude: oneOrMore(words, 0)
      .default([])
      .describe('Globs of the suites and targets that the gate leaves out.'),
    env: oneOrMore(variable, 0).default([]).describe('Names of the variables that a child process may see.'),
    suites: z
      .array(
        map({
          cases: words.describe('The file of cases, or a glob of such files.'),
          known_failing: z
            .record(z.string(), z.union([z.boolean(), text]))
            .optional()
            .describe('Why each case fails, by its name. It still runs, and flags at worst.'),
          ...settingsSchema(vocabulary).shape,
        }),
      )
      .default([])
      .describe('Settings for files of cases that cannot name their own target, and marks for any.'),
  }).meta({ title: 'stepgate.yaml', ...ANCHOR_KEYS }),
);

export type WrittenConfig = z.output<ReturnType<typeof configSchema>>;
