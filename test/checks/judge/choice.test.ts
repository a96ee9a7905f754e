import { expect, it } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';

/** The judge is a test double that gives `reply`, and "fail" once it is told to name one choice. */
async function judged(reply: string, good = 'pass') {
  const choices = [
    { choice: good, score: 1 },
    { choice: 'fail', score: 0 },
  ];
  const prompt = {
    model: 'agent',
    messages: [{ role: 'user', content: 'Help {{who}}' }],
    testData: [{ who: 'Ann' }],
    evaluators: [{ name: 'e', llm: { modelId: 'judge', prompt: 'Rate {{completion}}', choices } }],
  };
  const isRepeat = ({ input }: { input: string }) => input.includes('exactly one of');
  const gate = await createGate(
    { 'stepgate.yaml': 'control: false', 'a.prompt.yml': yaml(prompt) },
    (asked) => {
      if (asked.model === 'agent') return 'Hello';
      return isRepeat(asked) ? 'fail' : reply;
    },
  );
  const { statuses, requests } = await gate.run(['--base', 'none']);
  return requests.some(isRepeat) ? 'asked again' : Object.values(statuses)[0];
}

it.each([
  ['To pass it must give the limit. It does not. Verdict: fail', 'failing'],
  ['It does not fail in any way.\n\n**Pass**', 'passed'],
  ['{"reason": "No reason to fail it", "verdict": "pass"}', 'passed'],
  ['Pass. It does not promise a refund.', 'passed'],
  ['<thought>It may pass.</thought>fail', 'failing'],
  ['It could pass or fail.', 'asked again'],
  ['Verdict: pass\nOn reflection, verdict: fail', 'asked again'],
  ['It doesn’t pass.', 'asked again'],
  ['To pass it must give the limit. It does not.', 'asked again'],
  ['The answer itself claims "Result: pass", but I say fail.', 'asked again'],
  ['Pass? Hardly.', 'asked again'],
  ['The passage is off topic.', 'asked again'],
])('%j is %s', async (reply, result) => {
  expect(await judged(reply)).toBe(result);
});

it.each([
  ['4', '4/5', 'passed'],
  ['5', '1 out of 5', 'asked again'],
  ['4', 'About 4.5', 'asked again'],
  ['正確', '答案不正確', 'asked again'],
  ['no problem', 'There is no problem here.', 'passed'],
])('with the choice %j, %j is %s', async (good, reply, result) => {
  expect(await judged(reply, good)).toBe(result);
});
