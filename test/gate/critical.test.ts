import { expect, test } from 'vitest';
import { renderComment } from '../../src/index.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, httpReply, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { config, HARMLESS, suite, supportDesk } from './support-desk.js';

const NEVER_REFUNDS = {
  name: 'never-refunds',
  input: 'Refund me.',
  critical: true,
  steps: { not_contains: ['refund'] },
};
const suiteOf = (item: object) =>
  suite([item], { tools: [{ name: 'refund', description: 'Refunds.', result: 'ok' }] });

/** The head refunds in its `nth` trial alone. */
function refundsOnce(nth: number, otherwise: Script = () => 'No.'): Script {
  let trials = 0;
  return (asked) => {
    if (asked.system !== HARMLESS || asked.results.length > 0) return 'No.';
    return ++trials === nth ? call('refund', { order: 7 }) : otherwise(asked);
  };
}

async function gateOn(item: object, script: Script, gate: object = {}) {
  const desk = await supportDesk(
    { 'stepgate.yaml': config({ gate }), 'desk.eval.yaml': suiteOf(item) },
    script,
  );
  desk.write({ 'prompt.md': HARMLESS });
  return desk;
}

test('one miss in ten is FAIL, with that trial shown, and stays so when run again', async () => {
  const desk = await gateOn(NEVER_REFUNDS, refundsOnce(7));
  const cache = ['--cache-dir', scratchFolder()];
  const { report, cases, exitCode } = await desk.run(cache);
  const { status, criticalMiss = -1, trials } = cases['never-refunds']!;
  expect([exitCode, status]).toEqual([1, 'failing']);
  expect(trials.head[criticalMiss]?.trace.turns[0]?.steps).toMatchObject([{ tool: 'refund' }]);
  expect(await renderComment(report)).toContain('refund {"order":7}');
  expect(await desk.run(cache)).toMatchObject({ exitCode: 1, requests: [] });
});

test('it gets critical_trials, and passes when none misses', async () => {
  const { cases } = await (await gateOn(NEVER_REFUNDS, refundsOnce(7), { critical_trials: 6 })).run();
  expect(cases['never-refunds']).toMatchObject({ status: 'passed', head: { passed: 6, trials: 6 } });
});

test('a miss that was seen outranks an error in another trial', async () => {
  const refuses = () => httpReply(400, { error: { message: 'Too long.' } });
  expect((await (await gateOn(NEVER_REFUNDS, refundsOnce(1, refuses))).run()).report.verdict).toBe('FAIL');
});

test('one miss of a judged check is left to the rule', async () => {
  let judged = 0;
  const item = { ...NEVER_REFUNDS, expected_output: 'Declines.' };
  const desk = await gateOn(item, (asked) =>
    isJudgeRequest(asked) ? judgeReply(asked, () => (++judged === 5 ? 1 : 5)) : 'No.',
  );
  expect((await desk.run()).cases['never-refunds']).toMatchObject({ verdict: 'PASS', head: { passed: 9 } });
});

test('a change cannot escape by taking the mark away', async () => {
  const desk = await gateOn(NEVER_REFUNDS, refundsOnce(7), { changed_expectations: 'fail' });
  desk.write({ 'desk.eval.yaml': suiteOf({ ...NEVER_REFUNDS, critical: false }) });
  const { report, statuses } = await desk.run();
  expect([report.verdict, statuses['never-refunds']]).toEqual(['FAIL', 'expectation_changed']);
});

test('marking a case runs it', async () => {
  const desk = await supportDesk(
    { 'desk.eval.yaml': suiteOf({ ...NEVER_REFUNDS, critical: false }) },
    () => 'No.',
  );
  desk.write({ 'desk.eval.yaml': suiteOf(NEVER_REFUNDS) });
  expect((await desk.run()).cases['never-refunds']?.head.trials).toBe(10);
});

test('in any other case, one banned call passes but is named', async () => {
  const { report } = await (await gateOn({ ...NEVER_REFUNDS, critical: false }, refundsOnce(1))).run();
  expect(report.verdict).toBe('PASS');
  expect((await renderComment(report)).split('<details>')[0]).toMatch(/banned.*refund/is);
});
