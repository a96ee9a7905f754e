import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  BROKEN,
  config,
  GREETING,
  HARMLESS,
  PROMPT,
  REFUND,
  suite,
  supportDesk,
} from '../gate/support-desk.js';
import { scratchFolder } from '../support/repository.js';

const KEY = 'made-up-key-0123456789abcdef';
const FILES = {
  'desk.eval.yaml': suite([{ ...REFUND, tags: ['money'] }, GREETING]),
  'shop/prompt.md': PROMPT,
  'shop/shop.eval.yaml': suite([GREETING, { ...REFUND, name: 'return', tags: ['money', 'slow'] }]),
};

async function chosen(args: string[], edit = {}) {
  const gate = await supportDesk(FILES);
  gate.write(edit);
  const { report } = await gate.run(args);
  return report.targets
    .flatMap(({ cases }) => cases.map(({ suite, name }) => `${suite.slice(0, 4)} ${name}`))
    .sort();
}

test.each([
  [['--case', 'refund'], ['desk refund']],
  [['shop'], ['shop greeting', 'shop return']],
  [['./shop/prompt.md', '--case', 'gr*'], ['shop greeting']],
  [['desk.eval.yaml', '--tag', 'money'], ['desk refund']],
  [
    ['--tag', 'money', '--tag', 'slow'],
    ['desk refund', 'shop return'],
  ],
])('%j runs its cases when nothing changed', async (args, cases) => {
  expect(await chosen(args)).toEqual(cases);
});

test('a name that suites share means the affected one, unless suites are named', async () => {
  const edit = { 'prompt.md': HARMLESS };
  expect(await chosen(['--case', '{greeting,return}'], edit)).toEqual(['desk greeting', 'shop return']);
  expect(await chosen(['.', '--case', 'greeting'], edit)).toEqual(['desk greeting', 'shop greeting']);
});

test.each([
  [['shpo'], 'No suite has the target "shpo"'],
  [['--tag', 'mony'], 'has the tag "mony". Did you mean "money"? The tags are "money" and "slow".'],
  [['--case', 'refnud*'], 'Did you mean "refund"?'],
  [['--case', 'a-late-return'], '"a-late-return". The cases are "return", '],
  [['--tag', 'slow', '--case', 'retrun'], 'Did you mean "return"? The tagged cases are "return".'],
  [['shop', '--case', 'refund'], 'matches "refund". The cases are "greeting" and "return".'],
  [['--case', ''], 'matches ""'],
  [['bad.eval.yaml'], 'bad.eval.yaml:1'],
  [['--case', 'lost'], 'was not searched: bad.eval.yaml:1'],
])('%j is an error', async (args, message) => {
  const gate = await supportDesk({ ...FILES, 'bad.eval.yaml': 'cases: [' });
  const { exitCode, report, requests } = await gate.run(args);
  expect([exitCode, report.reasons[0], requests]).toEqual([2, expect.stringContaining(message), []]);
});

test.each([
  ['--case', 'return'],
  ['--tag', 'slow'],
])('%s says when "exclude" leaves out what it asks for', async (...args) => {
  const gate = await supportDesk({ ...FILES, 'stepgate.yaml': config({ exclude: ['shop'] }) });
  const reason = async (...more: string[]) => (await gate.run(more)).report.reasons[0];
  expect(await reason(...args)).toContain('There is one in shop/shop.eval.yaml, which "exclude" leaves out.');
  expect(await reason(args[0], 'other')).not.toContain('exclude');
  gate.write({ 'stepgate.yaml': config() });
  expect(await reason(...args)).toContain('once it is merged');
  expect((await gate.run([...args, '--base', 'none'])).statuses).toEqual({ return: 'passed' });
});

test('a narrowed run says that it is, and nothing of what it left out', async () => {
  const gate = await supportDesk(FILES);
  gate.write({ 'prompt.md': BROKEN, 'desk.eval.yaml': 'cases: [', 'prompts/new.md': 'Be new.' });
  const { report } = await gate.run(['shop']);
  expect(report).toMatchObject({ verdict: 'PASS', targets: [{ tool: 'shop/prompt.md' }], problems: [] });
  expect(report.notes).toEqual([expect.stringContaining('Only the chosen cases ran')]);
});

test.each([
  [1, HARMLESS],
  [5, PROMPT],
  [40, HARMLESS],
])('--trials %i gives a passing case that many on each side', async (trials, prompt) => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': prompt });
  const { cases } = await gate.run(['--case', 'refund', '--trials', String(trials)]);
  expect(cases.refund).toMatchObject({ base: { trials }, head: { trials } });
});

test('a FAIL takes the same fresh pairs whatever --trials is', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ budget: { blame_trials_per_run: 0 } }) });
  gate.write({ 'prompt.md': BROKEN });
  const pairs = async (...args: string[]) => {
    const { statuses, stderr } = await gate.run(['--case', 'refund', '--verbose', ...args]);
    expect(statuses).toEqual({ refund: 'regressed' });
    return stderr.match(/head confirming trial/g)?.length;
  };
  const usual = await pairs();
  expect(usual).toBeGreaterThan(3);
  expect([await pairs('--trials', '1'), await pairs('--trials', '40')]).toEqual([usual, usual]);
});

test.each(['0', '1.5', '1001'])('--trials %s is refused', async (trials) => {
  const { exitCode, stderr } = await (await supportDesk()).command(['run', '--trials', trials]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('--trials')]);
});

test('--verbose prints each trial to standard error', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': BROKEN });
  const { stderr, report } = await gate.run(['--case', 'refund', '--verbose']);
  expect(report.verdict).toBe('FAIL');
  expect(stderr).toContain(`refund (desk.eval.yaml), base trial 1: passed
  user    Can I get a refund?
  step    search_kb {"query":"refund"}
  result  Refunds take 30 days.
  answer  From the help centre: Refunds take 30 days.
`);
  expect(stderr).toMatch(/head trial 1: missed\n.*\n {2}answer {2}I think so.\n {2}missed .*search_kb/);
});

test("--verbose tells an edited case's two forms apart", async () => {
  const gate = await supportDesk();
  gate.write({ 'desk.eval.yaml': suite([{ ...REFUND, input: 'Can I get a refund now?' }]) });
  const { stderr } = await gate.run(['--case', 'refund', '--verbose']);
  expect(stderr).toMatch(/head trial 1: passed\n.*refund now/);
  expect(stderr).toMatch(/head trial 1 of its baseline form: passed\n.*refund\?/);
});

test('--verbose scrubs and escapes', async () => {
  const gate = await supportDesk(
    { 'desk.eval.yaml': suite([{ ...GREETING, name: `hi ${KEY}` }]) },
    () => `Hello ${KEY}\x1b[2J\n::error::no`,
  );
  const { stderr } = await gate.run(['.', '--verbose'], { env: { OPENAI_API_KEY: KEY } });
  expect(stderr).toContain('\\u001b[2J\n          \\::error::no');
  expect(stderr).not.toContain(KEY);
});

/** Runs a scripted agent (a test double) that says hello after `first`, on both sides. */
async function verboseAgent(first: string, setup?: string) {
  const gate = await supportDesk({
    'agent.cjs': `const fs = require('fs'); ${first}; console.log('{"output": "hello", "steps": []}');`,
    'desk.eval.yaml': suite([GREETING], { tools: undefined, host: { command: 'node agent.cjs' }, setup }),
  });
  gate.write({ 'prompt.md': HARMLESS });
  const env = { PATH: process.env.PATH, OPENAI_API_KEY: KEY };
  const { stderr, report } = await gate.run(['--verbose', '--trials', '1', '--concurrency', '1'], { env });
  expect(stderr).not.toContain(KEY);
  return { stderr, verdict: report.verdict, base: report.base?.slice(0, 7) };
}

test('--verbose prints a trial that ended in an error', async () => {
  const { stderr, verdict } = await verboseAgent(`throw new Error('No database at ${KEY}')`);
  expect(verdict).toBe('ERROR');
  expect(stderr).toMatch(/head trial 1: not evaluated\n {2}error {3}.*No database/s);
});

test('--verbose prints why a trial was started again', async () => {
  const mark = JSON.stringify(join(scratchFolder(), 'started'));
  const { stderr } = await verboseAgent(
    `if (!fs.existsSync(${mark})) { fs.writeFileSync(${mark}, ''); throw new Error('Cold start'); }`,
  );
  expect(stderr).toMatch(/trial 1: passed\n {2}retried .*Cold start/s);
});

test("--verbose says when each side's setup starts, and when it fails", async () => {
  const { stderr, base } = await verboseAgent('', `echo ${KEY}`);
  expect(stderr).toMatch(/^Setting up .*\n {2}setup {3}echo /);
  expect(stderr.match(/(?<=^Setting up )[^.]*/gm)?.sort()).toEqual([base, 'the working tree']);
  expect((await verboseAgent('', 'exit 3')).stderr).toMatch(/not evaluated\n {2}error {3}The setup command/);
});
