import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Report } from '../../src/schema/report.js';
import { type CliOptions, createGate } from '../support/cli.js';
import { httpReply } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { BROKEN, config, GREETING, HARMLESS, PROMPT, REFUND, suite, supportDesk } from './support-desk.js';

type Gate = Awaited<ReturnType<typeof supportDesk>>;

const greetings = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    ...GREETING,
    name: `hello-${index}`,
    input: `Hello ${index}`,
  }));

async function runShards(gate: Gate, count: number, options?: CliOptions) {
  const parent = scratchFolder();
  const shards = [];
  for (let index = 1; index <= count; index++) {
    const folder = join(parent, `shard-${index}`);
    shards.push({ folder, ...(await gate.run(['--shard', `${index}/${count}`, '--out', folder], options)) });
  }
  return { parent, shards, folders: shards.map(({ folder }) => folder) };
}

async function merge(gate: Gate, ...folders: string[]) {
  const { exitCode, stdout } = await gate.command(['merge', '--json', ...folders]);
  return { exitCode, report: JSON.parse(stdout) as Report };
}

const summary = ({ verdict, targets }: Report) => ({
  verdict,
  targets: targets.map(({ tool, verdict, scores, lift, flags, cases }) => ({
    ...{ tool, verdict, scores, lift, flags },
    cases: cases.map(({ name, status, blame }) => ({ name, status, blame })),
  })),
});

test.each([
  ['a bad edit', BROKEN, 'FAIL'],
  ['a harmless edit, whose lift lies in one shard', HARMLESS, 'PASS'],
])('four shards of %s merge into what one run gives', async (_name, prompt, verdict) => {
  const files = {
    'stepgate.yaml': config({ control: true }),
    'desk.eval.yaml': suite([REFUND, ...greetings(11)]),
  };
  const gate = await supportDesk(files);
  gate.write({ 'prompt.md': prompt });
  const { parent, shards } = await runShards(gate, 4);
  const { report } = await merge(gate, parent);
  expect(summary(report)).toEqual(summary((await gate.run()).report));
  expect([report.verdict, report.shard]).toEqual([verdict, undefined]);
  expect(report.usage.requests).toBe(shards.flatMap(({ requests }) => requests).length);
  expect(Math.max(...shards.map(({ statuses }) => Object.keys(statuses).length))).toBeLessThan(12);
});

test.each([
  ['no case passes', greetings(4), 'FLAG'],
  ['one case passes', [...greetings(3), { name: 'no', input: 'Hi', output: 'No' }], 'PASS'],
])('only the merge can tell that %s', async (_name, cases, verdict) => {
  const files = {
    'stepgate.yaml': config({ gate: { already_failing: 'ignore' } }),
    'desk.eval.yaml': suite(cases),
  };
  const gate = await supportDesk(files, () => 'No');
  gate.write({ 'prompt.md': HARMLESS });
  const { parent, shards } = await runShards(gate, 2);
  expect(shards.map(({ report }) => report.verdict)).toEqual(['PASS', 'PASS']);
  expect((await merge(gate, parent)).report.verdict).toBe(verdict);
});

test("the shards' cache tokens add up, and a count of zero is left out", async () => {
  const usage = { prompt_tokens: 9, completion_tokens: 1, prompt_tokens_details: { cached_tokens: 5 } };
  const files = { 'stepgate.yaml': config(), 'prompt.md': PROMPT, 'desk.eval.yaml': suite(greetings(4)) };
  const gate = await createGate(files, () =>
    httpReply(200, { choices: [{ message: { content: 'Hello' } }], usage }),
  );
  gate.write({ 'prompt.md': HARMLESS });
  const { report } = await merge(gate, (await runShards(gate, 2)).parent);
  expect(report.usage.cachedInputTokens).toBe(5 * report.usage.requests);
  expect(report.usage).not.toHaveProperty('cacheWriteTokens');
});

test('a lack of lift flags only once the shards are merged', async () => {
  const gate = await supportDesk({
    'stepgate.yaml': config({ control: true }),
    'desk.eval.yaml': suite(greetings(6)),
  });
  gate.write({ 'prompt.md': HARMLESS });
  const { parent, shards } = await runShards(gate, 2);
  expect(shards.map(({ report }) => report.verdict)).toEqual(['PASS', 'PASS']);
  expect((await merge(gate, parent)).report.reasons[0]).toContain('no better than its control');
});

test('adding a case moves no other case', async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': suite(greetings(12)) });
  const firstShard = async () => Object.keys((await gate.run(['--all', '--shard', '1/3'])).statuses);
  const before = await firstShard();
  gate.write({ 'desk.eval.yaml': suite([REFUND, ...greetings(12)]) });
  expect((await firstShard()).filter((name) => name !== 'refund')).toEqual(before);
});

test('a broad drop that is spread across shards is proved by the merge', async () => {
  const seen = new Map<string, number>();
  const gate = await supportDesk({ 'desk.eval.yaml': suite(greetings(32)) }, ({ system, input }) => {
    if (system === PROMPT) return 'Hello!';
    seen.set(input, (seen.get(input) ?? Number(input.slice(6))) + 1);
    return seen.get(input)! % 6 === 0 ? 'Go away.' : 'Hello!';
  });
  gate.write({ 'prompt.md': HARMLESS });
  const { folders, shards } = await runShards(gate, 4);
  expect(shards.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  const { exitCode, report } = await merge(gate, ...folders);
  expect([exitCode, report.targets[0]?.verdict]).toEqual([1, 'FAIL']);
  expect(report.reasons[0]).toContain('The pass rate fell across desk.eval.yaml');
});

test('a missing, repeated, mismatched or damaged shard is ERROR', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS });
  const [one, two] = (await runShards(gate, 2)).folders as [string, string];
  const [, ofThree] = (await runShards(gate, 3)).folders as [string, string];
  gate.write({ 'prompt.md': `${HARMLESS}Smile.\n` });
  const [, ofOtherEdit] = (await runShards(gate, 2)).folders as [string, string];
  const whole = scratchFolder();
  await gate.run(['--out', whole]);
  const damaged = scratchFolder();
  writeFileSync(join(damaged, 'report.json'), readFileSync(join(two, 'report.json'), 'utf8').slice(0, 200));

  expect((await merge(gate, one, two)).exitCode).toBe(0);
  for (const [folders, reason] of [
    [[one], 'no report of shard 2/2'],
    [[one, two, two], 'Shard 2/2 is repeated'],
    [[one, ofThree], 'different runs'],
    [[one, ofOtherEdit], 'different runs'],
    [[whole], 'not run with --shard'],
    [[one, damaged], 'not a whole report'],
    [[scratchFolder()], 'No report.json'],
  ] as const) {
    const { exitCode, report } = await merge(gate, ...folders);
    expect([exitCode, report.verdict, report.reasons[0]]).toEqual([
      2,
      'ERROR',
      expect.stringContaining(reason),
    ]);
  }
});

test("a shard's own stop is the run's, and an unaffected run passes", async () => {
  const gate = await supportDesk();
  expect((await merge(gate, (await runShards(gate, 2)).parent)).report).toMatchObject({
    verdict: 'PASS',
    targets: [],
  });
  gate.write({ 'prompt.md': HARMLESS });
  const keyless = await runShards(gate, 2, { env: { OPENAI_BASE_URL: undefined } });
  expect((await merge(gate, keyless.parent)).report).toMatchObject({
    verdict: 'ERROR',
    stop: { kind: 'no-key' },
  });
  gate.write({ 'desk.eval.yaml': 'casse: []' });
  expect((await merge(gate, (await runShards(gate, 2)).parent)).report).toMatchObject({
    stop: { kind: 'input' },
  });
});

test.each(['0/2', '3/2', '2', 'a/b'])('--shard %s is refused', async (shard) => {
  const { exitCode, stderr } = await (await supportDesk()).command(['run', '--shard', shard]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('I/N')]);
});
