import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { call, httpReply, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const suiteOf = (...names: string[]) =>
  yaml({
    target: 'support.md',
    tools: [{ name: 'search', description: 'Search.', result: '30 days' }],
    cases: names.map((name) => ({
      name,
      input: name,
      steps: { contains: ['search'] },
      output: { contains: 'days' },
    })),
  });
const FILES = {
  'stepgate.yaml': 'model: scripted\n',
  'prompts/support.md': 'Search first.\n',
  'prompts/support.eval.yaml': suiteOf('refund', 'return'),
};
const searches: Script = ({ results }) => (results.length > 0 ? '30 days' : call('search', { q: 'x' }));

async function summaryOf(script: Script, edits: Record<string, string> = {}, args: string[] = []) {
  const gate = await createGate(FILES, script);
  gate.write({ 'prompts/support.md': 'Be quick.\n', ...edits });
  const out = scratchFolder();
  await gate.run(['--out', out, ...args]);
  return JSON.parse(readFileSync(join(out, 'summary.json'), 'utf8'));
}

test('counts each case once, for the head, however many trials ran', async () => {
  const summary = await summaryOf((asked) =>
    asked.input === 'refund' && asked.system.includes('quick') ? 'Some days' : searches(asked),
  );
  expect(Object.entries(summary).slice(0, -1)).toEqual(
    Object.entries({
      total_files: 1,
      total_tests: 2,
      total_validations: 4,
      inputs_passed: 0,
      inputs_failed: 0,
      outputs_passed: 2,
      outputs_failed: 0,
      steps_passed: 1,
      steps_failed: 1,
      execution_errors: 0,
    }),
  );
  expect(summary.tests_failed).toMatchObject([
    {
      test_path: 'support.eval.yaml::refund',
      input: { prompt: ['refund'] },
      reason: ['steps'],
      input_passed: null,
      output_passed: true,
      actual_output: { text: 'Some days', files: [] },
      steps_explanations: expect.arrayContaining(["No step found with tool 'search'."]),
      actual_steps: [],
    },
  ]);
});

test('a stray miss in a passing case is not listed', async () => {
  let misses = 1;
  const summary = await summaryOf((asked) =>
    asked.system.includes('quick') && misses-- > 0 ? 'No' : searches(asked),
  );
  expect(summary).toMatchObject({ steps_passed: 2, tests_failed: [] });
});

test('a case that could not be evaluated is an execution error', async () => {
  const summary = await summaryOf((asked) =>
    asked.input === 'refund' ? httpReply(400, { error: { message: 'Too long' } }) : searches(asked),
  );
  expect(summary).toMatchObject({ total_tests: 2, total_validations: 2, execution_errors: 1 });
  expect(summary.tests_failed).toMatchObject([
    { reason: ['execution_error'], execution_error: { message: expect.stringContaining('Too long') } },
  ]);
});

test('a run that broke before any case does not read as clean', async () => {
  const summary = await summaryOf(searches, { 'prompts/support.eval.yaml': 'cases: [' });
  expect(summary.execution_errors).toBeGreaterThan(0);
  expect(summary.tests_failed[0].reason).toEqual(['execution_error']);
});

test('a case that the head removed is not counted', async () => {
  const summary = await summaryOf(searches, { 'prompts/support.eval.yaml': suiteOf('refund') });
  expect(summary).toMatchObject({ total_tests: 1, steps_passed: 1 });
});
