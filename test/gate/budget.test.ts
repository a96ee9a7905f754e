// What a run buys first, and what it says when it cannot buy everything. The agents are scripted test doubles.
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { agent, NOTES, STYLE, skill, skillShelf, WRITES } from '../plan/skill-shelf.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { BROKEN, config, greetings, HARMLESS, PROMPT, REFUND, suite, supportDesk } from './support-desk.js';

/** On the `HARMLESS` prompt it fails the cases that `isBroken` names. */
const breaking =
  (isBroken: (input: string) => boolean): Script =>
  ({ system, input }) =>
    system.includes('kind') && isBroken(input) ? 'No' : 'Hello';

async function gateOf(cases: number, budget: object, script = breaking(() => false), more = {}) {
  const files = { 'stepgate.yaml': config({ budget, ...more }), 'desk.eval.yaml': suite(greetings(cases)) };
  const gate = await supportDesk(files, script);
  gate.write({ 'prompt.md': HARMLESS });
  return gate;
}

const tallyOf = (statuses: Record<string, string>, status: string) =>
  Object.values(statuses).filter((own) => own === status).length;

test('a suspect is proved before any case gets its second look', async () => {
  const gate = await gateOf(
    30,
    { requests: 60 + 16 },
    breaking((input) => input === 'Hello 29'),
  );
  const { report, statuses, exitCode } = await gate.run();
  expect([exitCode, statuses.c29, tallyOf(statuses, 'passed')]).toEqual([1, 'regressed', 29]);
  expect(report.reasons[1]).toMatch(/this was cut: further trials of \d+ cases that passed and any blame/);
});

test('running out after the first look is FLAG, and says what was cut', async () => {
  const gate = await gateOf(
    10,
    { requests: 23 },
    breaking((input) => input === 'Hello 3'),
    { control: true },
  );
  const { report, cases, exitCode } = await gate.run();
  expect([exitCode, report.verdict, report.stop?.afterFirstLook]).toEqual([0, 'FLAG', true]);
  expect(report.reasons[0]).toContain(
    'Every case had its first look, but this was cut: deciding 1 case that missed, further trials of 9 cases that passed and the control.',
  );
  expect(cases.c3).toMatchObject({
    status: 'flaky',
    notes: ['The budget ran out before this case was decided.'],
  });
});

test('running out within the first look is ERROR', async () => {
  const gate = await gateOf(10, { requests: 25 }, ({ results }) =>
    results.length > 0 ? 'Hello' : call('search_kb'),
  );
  const { report } = await gate.run();
  expect([report.verdict, report.stop?.afterFirstLook]).toEqual(['ERROR', undefined]);
});

test("a shard that ran out within its first look is not hidden by another's FLAG", async () => {
  const gate = await gateOf(10, { requests: 13 }, ({ input, results }) =>
    input === 'Hello 0' && results.length < 9 ? call('search_kb') : 'Hello',
  );
  const parent = scratchFolder();
  const verdicts = [];
  for (const index of [1, 2])
    verdicts.push((await gate.run(['--shard', `${index}/2`, '--out', `${parent}/${index}`])).report.verdict);
  const merged = JSON.parse((await gate.command(['merge', '--json', parent])).stdout);
  expect([verdicts.sort(), merged.verdict]).toEqual([['ERROR', 'FLAG'], 'ERROR']);
});

test('a first look that cannot be paid for is refused, with a way to split the change', async () => {
  const gate = await supportDesk({
    'stepgate.yaml': config({ budget: { requests: 25 } }),
    'desk.eval.yaml': suite(greetings(10)),
    'other.md': PROMPT,
    'other.eval.yaml': suite(greetings(5), { target: 'other.md' }),
  });
  gate.write({ 'prompt.md': HARMLESS, 'other.md': HARMLESS });
  const { report, requests } = await gate.run();
  expect([report.verdict, requests]).toEqual(['ERROR', []]);
  expect(report.reasons[0]).toMatch(
    /about 30 requests, and budget.requests allows 25. Nothing was spent. Split .* prompt.md \(20\) and other.md \(10\)/,
  );
  expect(JSON.parse((await gate.command(['run', '--dry-run', '--json'])).stdout).isOverBudget).toBe(true);
});

test('what the cache holds of the first look is not held against the budget', async () => {
  const gate = await gateOf(10, { requests: 15 });
  const cache = ['--cache-dir', scratchFolder()];
  expect((await gate.run(cache)).requests).toEqual([]);
  await gate.run(['--base', 'none', '--head', 'main', ...cache]);
  expect((await gate.run(cache)).report.stop?.afterFirstLook).toBe(true);
});

test('budget.cost refuses a first look by its price, and the dry run shows the cost', async () => {
  const model = { name: 'scripted', price: { input: 1000, output: 1000 } };
  const gate = await gateOf(10, { cost: 1 }, undefined, { model });
  const { cost, estimate } = JSON.parse((await gate.command(['run', '--dry-run', '--json'])).stdout);
  expect(cost).toBeCloseTo(estimate.tokens / 1000, 1);
  expect((await gate.command(['run', '--dry-run'])).stdout).toMatch(/In all: .* and \$\d/);
  const { report, requests } = await gate.run();
  expect([report.reasons[0], requests]).toEqual([expect.stringContaining('budget.cost allows $1.00'), []]);
});

test('a change that breaks every case proves ten, and names the rest without proof', async () => {
  const gate = await gateOf(
    200,
    {},
    breaking(() => true),
  );
  const { report, statuses, cases, requests } = await gate.run(['--no-cache']);
  expect([report.verdict, tallyOf(statuses, 'regressed'), tallyOf(statuses, 'flaky')]).toEqual([
    'FAIL',
    10,
    190,
  ]);
  expect(requests.length).toBeLessThan(2 * 200 + 400);
  expect(cases.c199?.fallChance).toBeGreaterThan(0.5);
  expect(cases.c199?.notes[0]).toContain('the run was FAIL already');
});

test('accept proves every case, so that one call records them all', async () => {
  const refunds = Array.from({ length: 12 }, (_, index) => ({ ...REFUND, name: `refund-${index}` }));
  const gate = await supportDesk({ 'desk.eval.yaml': suite(refunds) });
  gate.write({ 'prompt.md': BROKEN });
  const { stdout } = await gate.command(['accept', '--known-failing', 'The search is being replaced.']);
  expect(stdout).toContain('Accepted 12 cases');
});

test('the estimate counts the judge, the critical trials and a smoke set', async () => {
  const estimateOf = async (cases: object[], edited = NOTES) => {
    const gate = await skillShelf(cases, { 'skills/mail/mail.eval.yaml': null }, (asked) =>
      isJudgeRequest(asked) ? judgeReply(asked, () => 5) : agent(asked),
    );
    gate.write({ [edited]: skill(edited.split('/')[1] as string, 'Write more.\n') });
    return JSON.parse((await gate.command(['run', '--dry-run', '--json'])).stdout).firstLook;
  };
  const plain = { name: 'a', input: 'Use notes', output: { contains: 'Done' } };
  const usual = await estimateOf([plain]);
  expect((await estimateOf([{ ...plain, assertions: ['It is done.'] }])).requests).toBe(usual.requests + 2);
  expect((await estimateOf([{ ...plain, critical: true }])).trials).toBe(usual.trials + 9);
  // Four drafted cases on both sides, and one probe of the other skill's case.
  expect((await estimateOf([plain], 'skills/mail/SKILL.md')).trials).toBe(9);
});

test('a budget that can pay for one proof finishes it', async () => {
  const gate = await gateOf(
    40,
    { requests: 105 },
    breaking(() => true),
  );
  expect((await gate.run(['--no-cache'])).report.verdict).toBe('FAIL');
});

test('a case that passes takes no false alarms from the suspects before it', async () => {
  const isBroken = (input: string) => input !== 'Hello 5';
  const gate = await gateOf(6, {}, breaking(isBroken), { gate: { max_trials: 8 } });
  expect(tallyOf((await gate.run(['--no-cache'])).statuses, 'regressed')).toBe(5);
});

test('replies in flight when the budget runs out are counted, and their trials kept', async () => {
  const gate = await gateOf(10, { requests: 25 }, async () => {
    await setTimeout(50);
    return 'Hello';
  });
  const { report, requests } = await gate.run();
  expect([requests.length, report.usage.requests, report.usage.trials]).toEqual([25, 25, 25]);
});

test('an edit that no case read is still untested when the budget cuts the second looks', async () => {
  const files = {
    'stepgate.yaml': config({ gate: { unseen: 'fail' }, budget: { requests: 30 } }),
    'skills/mail/mail.eval.yaml': null,
  };
  const gate = await skillShelf(
    Array.from({ length: 10 }, (_, index) => ({ ...WRITES, name: `c${index}` })),
    files,
  );
  gate.write({ [STYLE]: 'Be plainer.\n' });
  const { report } = await gate.run();
  expect([report.verdict, report.stop?.afterFirstLook, report.targets[0]?.unseen]).toEqual([
    'FAIL',
    true,
    [STYLE],
  ]);
});

test('the dry run refuses a budget.cost that has no price, as the run would', async () => {
  const { exitCode, stderr } = await (await gateOf(1, { cost: 5 })).command(['run', '--dry-run']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('cannot be enforced without a price')]);
});

test('a large run confirms changed steps in twenty cases, and runs the control on two', async () => {
  const script: Script = ({ system, results }) => {
    if (system === '') return 'No';
    return system.includes('kind') && results.length === 0 ? call('search_kb') : 'Hello';
  };
  const { report, cases } = await (await gateOf(101, {}, script, { control: true })).run(['--no-cache']);
  const all = Object.values(cases);
  expect([
    report.verdict,
    all.filter((item) => item.stepsChanged).length,
    all.filter((item) => item.control).length,
  ]).toEqual(['PASS', 20, 2]);
});
