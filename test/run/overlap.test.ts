import { expect, test } from 'vitest';
import { BROKEN, config, GREETING, obedient, REFUND, suite, supportDesk } from '../gate/support-desk.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';

test('judging starts at once, and confirming waits until every case has had a look', async () => {
  const judged = { name: 'judged', input: 'Hello there', expected_output: 'Greets.' };
  const rest = Array.from({ length: 60 }, (_, at) => ({ ...GREETING, name: `n${at}`, input: `Hello ${at}` }));
  const gate = await supportDesk(
    {
      'stepgate.yaml': config({ gate: { screen_trials: 1 } }),
      'desk.eval.yaml': suite([REFUND, judged, ...rest]),
    },
    (asked) => (isJudgeRequest(asked) ? judgeReply(asked, () => 5) : obedient(asked)),
  );
  gate.write({ 'prompt.md': BROKEN });
  const { requests, statuses } = await gate.run(['--concurrency', '2']);
  const lastCaseAt = requests.findIndex(({ input }) => input === 'Hello 59');
  expect(lastCaseAt).toBeGreaterThan(0);
  const earlier = requests.slice(0, lastCaseAt);
  const refundTrials = earlier.filter(({ input, results }) => input === REFUND.input && results.length === 0);
  expect(statuses.refund).toBe('regressed');
  expect(refundTrials).toHaveLength(2);
  expect(earlier.some(isJudgeRequest)).toBe(true);

  const openings = requests
    .filter((asked) => !isJudgeRequest(asked))
    .map(({ body }) => JSON.stringify([body.tools, body.messages[0]]));
  expect(new Set(openings).size).toBe(2);
});
