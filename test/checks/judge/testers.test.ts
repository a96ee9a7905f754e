import { expect, it } from 'vitest';
import { isTesterRequest } from '../../support/judge.js';
import { content, judgeCase, searchingAgent } from './desk.js';

const CALM = { testers: { tone: 'Calm' } };
const withTester = (tone: object) => ({ suite: { testers: { tone } } });

it('fills placeholders in one pass, leaves other braces, and hides steps', async () => {
  const prompt = 'Q {input} A {output} E {expected_output} R {rubric} as {"score": 1}';
  const { refund, judged } = await judgeCase({ ...CALM, expected_output: 'A window' }, content, {
    ...withTester({ prompt, model: 'tone-model' }),
    agent: searchingAgent('See {tool_steps} and $& "{rubric}"'),
  });
  const asked = judged.find(isTesterRequest)!;
  expect(refund.status).toBe('passed');
  expect(asked.model).toBe('tone-model');
  expect(asked.input.split('\n')[0]).toBe(
    'Q "Can I get a refund?" A "See {tool_steps} and $& \\"{rubric}\\"" E A window R Calm as {"score": 1}',
  );
  expect(JSON.stringify(asked.body)).not.toMatch(/search_kb|KB-7/);
});

it("shows steps to a Tester that asks, on the judge's model", async () => {
  const { refund, judged } = await judgeCase(CALM, content, withTester({ prompt: 'Rate {tool_steps}' }));
  expect(judged.every(isTesterRequest)).toBe(true);
  expect(judged[0]).toMatchObject({ model: 'judge-model', input: expect.stringMatching(/money back.*KB-7/) });
  expect(judged[0]!.input).toContain('Rubric: Calm');
  expect(refund.scores).toMatchObject({ toolCorrectness: 5, taskCompletion: null, scopeFit: null });
});

it.each([
  [10, 8, 'passed'],
  [10, 7, 'failing'],
  [1, 0.8, 'passed'],
  [1, 5, 'error'],
])('on a scale of %d, %d is %s', async (scale, score, status) => {
  const reply = () => JSON.stringify({ score, reason: 'Curt.' });
  const { refund } = await judgeCase(CALM, reply, withTester({ prompt: '{output} {rubric}', scale }));
  expect(refund.status).toBe(status);
  if (status === 'failing') {
    expect(refund.explanations).toEqual([
      "Tester 'tone' is not satisfied: Calm",
      'The judge gave 3.5 of 5: Curt.',
    ]);
  }
});
