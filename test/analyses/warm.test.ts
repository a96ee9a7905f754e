import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runGate } from '../../src/gate/gate.js';
import { withLocalOptions } from '../../src/gate/local-run.js';
import { resolveLocalSides } from '../../src/git/local-sides.js';
import type { CacheState, GateOptions } from '../../src/plan/options.js';
import { createGate, yaml } from '../support/cli.js';
import { httpReply, type Script } from '../support/model-server.js';
import { type Files, GIT_ENV, scratchFolder } from '../support/repository.js';

const suite = (target: string, more: object = {}) =>
  yaml({
    target,
    control: false,
    cases: [1, 2, 3].map((n) => ({
      name: `c${n}`,
      input: `Hi ${n}`,
      output: { contains: 'Hello' },
      ...more,
    })),
  });

/** Two prompts of three cases each, with a scripted model (a test double) that takes one request a trial. */
async function setUp(files: Files = {}, script: Script = () => 'Hello') {
  const gate = await createGate(
    {
      'stepgate.yaml': 'model: scripted\n',
      ...{ 'a.md': 'A0', 'a.eval.yaml': suite('a.md'), 'b.md': 'B0', 'b.eval.yaml': suite('b.md') },
      ...files,
    },
    script,
  );
  const cacheDir = scratchFolder();
  async function push(changes: Files, state: CacheState | undefined, more: Partial<GateOptions> = {}) {
    gate.commit(changes);
    const report = await withLocalOptions(
      (repository) => resolveLocalSides(repository, { base: 'HEAD~1', head: 'HEAD' }),
      { cwd: gate.root, env: GIT_ENV, endpoint: { baseUrl: gate.model.url }, cacheDir },
      (options) => runGate({ ...options, warm: state && (async () => state), ...more }),
    );
    const requests = gate.model.requests.splice(0);
    const of = (prompt: string) => requests.filter(({ system }) => system.includes(prompt)).length;
    return { report, requests, of, notes: report.notes.join('\n') };
  }
  const outcomes = () =>
    Object.values<any>(JSON.parse(readFileSync(join(cacheDir, 'history.json'), 'utf8')).cases).map(
      (known) => known.outcomes.length,
    );
  return { gate, cacheDir, push, outcomes };
}

test('with a new cache only what was merged is warmed, and the next change pays for no baseline', async () => {
  const { gate, cacheDir, push } = await setUp();
  const { of } = await push({ 'a.md': 'A1' }, 'new');
  expect([of('A1'), of('B0')]).toEqual([6, 0]);
  gate.write({ 'a.md': 'A2' });
  const { requests, report } = await gate.run(['--cache-dir', cacheDir]);
  expect(report.verdict).toBe('PASS');
  expect(requests.filter(({ system }) => system.includes('A1'))).toEqual([]);
});

test('every target of a file that names several is warmed', async () => {
  const { push } = await setUp({
    'stepgate.yaml':
      'model: scripted\ncontrol: false\ngate: {screen_trials: 1}\nsuites: [{cases: promptfooconfig.yaml}]\n',
    'promptfooconfig.yaml': yaml({
      prompts: ['file://p.txt'],
      providers: ['openai:small', 'openai:large'],
      tests: [{ assert: [{ type: 'contains', value: 'Hello' }] }],
    }),
    'p.txt': 'P0',
  });
  const { requests } = await push({ 'p.txt': 'P1' }, 'new');
  const models = requests.filter(({ input }) => input === 'P1').map(({ model }) => model);
  expect(models.sort()).toEqual(['large', 'large', 'small', 'small']);
});

test('a cache that has lasted gets ten outcomes a case, and then no more', async () => {
  const { push, outcomes } = await setUp();
  const { of, report, requests, notes } = await push({ 'a.md': 'A1' }, 'restored');
  expect(of('B0')).toBe(30);
  expect(outcomes()).toEqual(Array(6).fill(10));
  expect(report.usage).toMatchObject({ requests: requests.length, trials: requests.length, cachedTrials: 0 });
  expect(notes).toMatch(/After the verdict, \d+ trials ran for later pull requests/);

  const next = await push({ 'a.md': 'A2' }, 'restored');
  expect([next.of('A1'), next.of('A2'), next.of('B0')]).toEqual([0, 6, 0]);
});

test('it takes a twentieth of the budget, for the cases with the fewest outcomes', async () => {
  const files = { 'stepgate.yaml': 'model: scripted\nbudget: {requests: 200}\n' };
  const plain = await (await setUp(files)).push({ 'a.md': 'A1' }, undefined);
  const { push, outcomes } = await setUp(files);
  const { report, requests } = await push({ 'a.md': 'A1' }, 'restored');
  expect(requests.length - plain.requests.length).toBe(10);
  expect([report.verdict, report.stop, report.reasons]).toEqual(['PASS', undefined, plain.report.reasons]);
  expect(outcomes()).toHaveLength(6);
  expect(Math.max(...outcomes()) - Math.min(...outcomes())).toBeLessThanOrEqual(1);
});

test('a push that affects no suite spends nothing', async () => {
  const { report, requests } = await (await setUp()).push({ 'README.md': 'Hello' }, 'restored');
  expect([report.verdict, requests]).toEqual(['PASS', []]);
});

test.each<[string, CacheState, Files, () => Partial<GateOptions>]>([
  ['a cache that is not saved', 'unsaved', {}, () => ({})],
  ['a recording', 'restored', {}, () => ({ recordDir: scratchFolder() })],
  ['a fork', 'restored', {}, () => ({ fork: { mayRunCode: true } })],
  ['a suite that runs code', 'restored', { 'b.eval.yaml': suite('b.md', { verify: 'true' }) }, () => ({})],
  ['a suite that does not load', 'restored', { 'b.eval.yaml': 'target: b.md\ncases: 3' }, () => ({})],
])('nothing is spent on %s', async (_name, state, files, more) => {
  const { of, report } = await (await setUp(files)).push({ 'a.md': 'A1' }, state, more());
  expect([report.verdict, of('B0')]).toEqual(['PASS', 0]);
});

test.each([400, 401])('an error %i while warming is only a note', async (status) => {
  const refusal = httpReply(status, { error: { message: 'Not this one.' } });
  const { push } = await setUp({}, ({ system }) => (system.includes('B0') ? refusal : 'Hello'));
  const { report, notes, of } = await push({ 'a.md': 'A1' }, 'restored');
  expect([report.verdict, report.stop]).toEqual(['PASS', undefined]);
  expect(notes).toContain('Not every trial for later pull requests could run. c1 in b.eval.yaml');
  expect(of('B0')).toBeLessThan(10);
});
