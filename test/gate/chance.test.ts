// Noise, outages and crashes must neither block a good change nor hide a bad one.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/repository.js';
import {
  BROKEN,
  config,
  GREETING,
  greetings,
  HARMLESS,
  obedient,
  patterned,
  REFUND,
  suite,
  supportDesk,
} from './support-desk.js';

async function belowTheBar(gate: object, script = patterned('+++--', '--+++'), count = 2) {
  const desk = await supportDesk(
    {
      'stepgate.yaml': config({ gate: { min_pass_rate: 0.95, ...gate } }),
      'desk.eval.yaml': suite(greetings(count)),
    },
    script,
  );
  desk.write({ 'prompt.md': HARMLESS });
  return desk;
}

test.each([
  ['flag', 0],
  ['ignore', 0],
  ['fail', 1],
])('two sides that are equally below min_pass_rate follow already_failing: %s', async (policy, exitCode) => {
  const gate = await belowTheBar({ already_failing: policy });
  expect((await gate.run()).exitCode).toBe(exitCode);
});

test('removing a case that both sides pass as often is no changed expectation', async () => {
  const gate = await belowTheBar({ already_failing: 'flag', changed_expectations: 'fail' });
  gate.write({ 'desk.eval.yaml': suite(greetings(1)) });
  expect((await gate.run()).report.verdict).toBe('FLAG');
});

test('a fall below min_pass_rate that is not proved is not ignored as debt', async () => {
  const gate = await belowTheBar({ already_failing: 'ignore', max_trials: 12 }, patterned('+', '--++'), 1);
  expect((await gate.run()).statuses).toEqual({ c0: 'flaky' });
});

/** Leaves out of a recording the trials that release 0.1.0 would not have asked for. */
function forget(folder: string, isLater: (entry: any) => boolean): number {
  const files = readdirSync(folder).map((name) => join(folder, name));
  const later = files.filter(
    (file) => file.endsWith('.json') && isLater(JSON.parse(readFileSync(file, 'utf8'))),
  );
  for (const file of later) rmSync(file);
  return later.length;
}

test('a recording that lacks trials is an error, unless only a part of it is replayed', async () => {
  const gate = await belowTheBar({ min_pass_rate: 0.5 }, patterned('+', '-++++-+'), 30);
  const folder = scratchFolder();
  await gate.run(['--record', folder]);
  const isLater = ({ slot }: any) => slot.startsWith('round') || /^sample-[4-9]/.test(slot);
  expect(forget(folder, isLater)).toBeGreaterThan(0);
  expect((await gate.run(['--replay', folder])).report.verdict).toBe('ERROR');
  const { report, statuses } = await gate.run(['--replay', folder, '--case', 'c*']);
  expect(report.broadDrops).toMatchObject([{ proved: false, head: { trials: 0 } }]);
  expect(Object.values(statuses)).not.toContain('error');
});

test('a recording that never compared an edited case with its old form still replays', async () => {
  const gate = await supportDesk({
    'stepgate.yaml': config({ gate: { already_failing: 'flag' } }),
    'desk.eval.yaml': suite([GREETING]),
  });
  gate.write({ 'desk.eval.yaml': suite([{ ...GREETING, input: 'Hi' }]) });
  const folder = scratchFolder();
  expect((await gate.run(['--record', folder])).exitCode).toBe(1);
  expect((await gate.run(['--replay', folder])).exitCode).toBe(1);
  forget(folder, ({ slot, trial }) => slot.startsWith('confirm') && trial.grade.passed);
  expect((await gate.run(['--replay', folder])).statuses).toEqual({ greeting: 'already_failing' });
});

test.each([
  ['an old case', {}, {}],
  ['a new case', {}, { 'desk.eval.yaml': suite([REFUND, GREETING, ...greetings(1)]) }],
  ['a flag that fails the job', { already_failing: 'flag', fail_on: 'flag' }, {}],
])('after an outage on both sides, a re-run proves %s afresh', async (_name, policy, files) => {
  let isDown = true;
  const gate = await supportDesk({ 'stepgate.yaml': config({ gate: policy }) }, (asked) =>
    isDown ? 'Try later.' : obedient(asked),
  );
  gate.write({ 'prompt.md': HARMLESS, ...files });
  const cache = ['--cache-dir', scratchFolder()];
  expect((await gate.run(cache)).exitCode).toBe(1);
  expect((await gate.run(cache)).exitCode).toBe(1);
  isDown = false;
  expect((await gate.run(cache)).report.verdict).toBe('PASS');
  expect(await gate.run(cache)).toMatchObject({ exitCode: 0, requests: [] });
});

test('a proved regression stays red on a re-run, beside a case that is proved afresh', async () => {
  let isFirst = true;
  const gate = await supportDesk({}, (asked) => {
    if (isFirst) return asked.input === 'Hello' ? 'Try later.' : obedient(asked);
    return obedient({ ...asked, system: HARMLESS });
  });
  gate.write({ 'prompt.md': BROKEN });
  const cache = ['--cache-dir', scratchFolder()];
  expect((await gate.run(cache)).statuses).toEqual({ refund: 'regressed', greeting: 'already_failing' });
  isFirst = false;
  expect((await gate.run(cache)).statuses).toEqual({ refund: 'regressed', greeting: 'passed' });
});

const ANSWER = "console.log(JSON.stringify({ output: 'Hello', steps: [] }));\n";
const hosted = suite([GREETING], { host: { command: 'node agent.cjs' } });

/** Crashes on the first starts of every trial. */
const crashing = (times: number) => `const fs = require('fs');
const file = ${JSON.stringify(scratchFolder())} + '/' + JSON.parse(fs.readFileSync(0, 'utf8')).trial;
fs.appendFileSync(file, '.');
if (fs.statSync(file).size <= ${times}) { console.error('Out of memory'); process.exit(1); }
${ANSWER}`;

test('a rise in crashes that retries would hide is FLAG, with a warm cache too', async () => {
  const gate = await supportDesk({ 'agent.cjs': ANSWER, 'desk.eval.yaml': hosted });
  gate.write({ 'agent.cjs': crashing(2) });
  const cache = ['--cache-dir', scratchFolder()];
  const { report } = await gate.run(cache);
  expect(report.verdict).toBe('FLAG');
  expect(report.reasons[0]).toMatch(
    /12 of 18 starts on the head, and 0 of 6 on the baseline.*Out of memory/s,
  );
  expect((await gate.run(cache)).report.reasons).toEqual(report.reasons);
}, 120_000);

test('crashes that are as common on the baseline are noted and pass', async () => {
  const gate = await supportDesk({ 'agent.cjs': crashing(1), 'desk.eval.yaml': hosted });
  gate.write({ 'agent.cjs': crashing(1) });
  const { report, cases } = await gate.run();
  expect(report.verdict).toBe('PASS');
  expect(cases.greeting?.notes).toEqual([expect.stringContaining('2 of 4 starts on the head, and 1 of 2')]);
}, 120_000);

test("when both sides crash, the report gives the head's cause", async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': null });
  gate.write({
    'agent.cjs': `if (!process.env.MY_KEY) { console.error('MY_KEY is not set'); process.exit(1); }\n${ANSWER}`,
    'desk.eval.yaml': hosted,
    'stepgate.yaml': config({ env: ['MY_KEY'] }),
  });
  const { report } = await gate.run([], { env: { MY_KEY: 'dummy-value' } });
  expect(report.reasons).toEqual([
    expect.stringContaining('MY_KEY is not set'),
    expect.stringContaining('env from [] to ["MY_KEY"]'),
  ]);
}, 120_000);
