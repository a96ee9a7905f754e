import { describe, expect, it } from 'vitest';
import { load } from '../suite/load.js';
import { createGate } from '../support/cli.js';
import { call } from '../support/model-server.js';
import { CONFIG, json, skill, validate } from './validate.js';

const SKILL = { 'skills/acme-alpha/SKILL.md': skill('acme-alpha') };
const EVALS = 'skills/acme-alpha/evals/evals.json';
const ONE = { prompt: 'A refund?', assertions: [{ type: 'contains', value: '30 days' }] };
const saying = (...texts: string[]) => texts.map((text) => expect.stringContaining(text));
const problemsOf = async (evals: unknown) => (await validate({ ...SKILL, [EVALS]: json(evals) })).problems;

describe('the keys of evals.json', () => {
  it('names an unread key once, however many cases have it', async () => {
    const cases = [1, 2, 3].map((id) => ({ id, ...ONE, scorers: ['no-pii'], notes: 'x', graders: [] }));
    expect(await problemsOf(cases)).toEqual([
      expect.stringMatching(/evals.json:11: "scorers" is not read\..* The same holds on lines 26 and 41\.$/),
    ]);
  });

  it.each([
    ['of the file', { evals: [ONE], global_assertions: ['Polite'] }, 'global_assertions'],
    ['of an assertion', [{ ...ONE, assertions: [{ type: 'contains', value: 'x', negate: true }] }], 'negate'],
    [
      'with a second operand',
      [{ ...ONE, assertions: [{ type: 'contains', phrase: 'x', value: 'y' }] }],
      'value',
    ],
    ['in a second spelling', [{ ...ONE, expected_output: 'a', expectedOutput: 'b' }], 'expectedOutput'],
  ])('names a key %s', async (_where, evals, key) => {
    expect(await problemsOf(evals)).toEqual(saying(`"${key}" is not read`));
  });

  it('honours known_failing', async () => {
    const cases = [true, 'Needs the new API', false].map((known_failing, id) => ({
      id,
      ...ONE,
      known_failing,
    }));
    const { suite, problems } = await load({ ...SKILL, [EVALS]: json(cases) });
    expect(problems).toEqual([]);
    expect(suite?.cases.map((item) => item.knownFailing)).toEqual([
      'No reason given.',
      'Needs the new API',
      undefined,
    ]);
  });
});

describe('expected_skill', () => {
  const activating = (skills: unknown) =>
    createGate(
      { ...CONFIG, ...SKILL, [EVALS]: json([{ id: 1, ...ONE, expected_skill: skills }]) },
      ({ results }) => (results.length === 0 ? call('activate_skill', { name: 'acme-alpha' }) : '30 days'),
    );

  it.each(['alpha', { name: 'acme-alpha' }])('%j names no skill, and forbids nothing', async (name) => {
    const gate = await activating(name);
    expect((await gate.run(['--all'])).statuses).toEqual({ 1: 'passed' });
    expect((await gate.command(['validate', '--json'])).stdout).toContain('is no skill of this repository');
  });

  it('lists the unknown names of a file in one line', async () => {
    const cases = ['beta', 'gamma'].map((name) => ({ id: name, ...ONE, expected_skill: name }));
    expect(await problemsOf(cases)).toEqual(saying('"beta" and "gamma" are no skills of this repository'));
  });

  it('may be in another letter case', async () => {
    const { suite, problems } = await load({
      ...SKILL,
      [EVALS]: json([{ ...ONE, expected_skill: 'Acme Alpha' }]),
    });
    expect([suite?.cases[0]?.spec.shouldTrigger, problems]).toEqual([true, []]);
  });

  it('is an error when it names no skill and is the only check', async () => {
    const { exitCode, problems } = await validate({
      ...SKILL,
      [EVALS]: json([{ prompt: 'Hi', expected_skill: 'alpha' }]),
    });
    expect([exitCode, problems]).toEqual([2, saying('"alpha" is no skill of this repository')]);
  });
});

describe('an evals.json with no cases', () => {
  const other = { 'a.md': 'Hi', 'a.eval.csv': 'input,contains\nHi,days\n' };

  it.each([[[]], [{ skill_name: 'acme-alpha', evals: [] }]])('%j stops nothing', async (evals) => {
    const gate = await createGate({ ...CONFIG, ...SKILL, ...other, [EVALS]: json(evals) }, () => '30 days');
    expect(await gate.run(['--all'])).toMatchObject({ exitCode: 0, statuses: { Hi: 'passed' } });
    expect(await problemsOf(evals)).toEqual(saying('This file has no cases'));
  });

  it('cannot hide a break in the change that empties it', async () => {
    const gate = await createGate(
      { ...CONFIG, ...SKILL, [EVALS]: json([ONE]) },
      ({ results }) => results[0] ?? call('activate_skill', { name: 'acme-alpha' }),
    );
    gate.write({ [EVALS]: '[]', 'skills/acme-alpha/SKILL.md': skill('acme-alpha', undefined, 'No.') });
    expect(['FLAG', 'FAIL']).toContain((await gate.run()).report.verdict);
  });
});

describe('the cells of a table', () => {
  const table = (text: string | Buffer) => validate({ 'a.md': 'Help.', 'a.eval.csv': text });

  it.each([
    [
      'input,__expected\nHi,not-contains: voucher\nBye,not-contains: coupon\n',
      2,
      /:2: .*"not_contains".*line 3/,
    ],
    ['input,contains,__expected2\nHi,a,is-json\n', 2, /:2: "__expected2" holds a promptfoo assertion/],
    ['input,__expected\nHi,Hello\n', 0, /:2: .*goes to the judge.*"output"/],
    ['input,expected\nHi,not-icontains: voucher\n', 0, /:2: .*goes to the judge.*"not_contains"/],
    ['input,not_contains\nHi,#NAME?\n', 0, /:2: "not_contains" holds the spreadsheet error #NAME\?/],
    ['input,contains,vars.plan,vars.plan\nHi,a,pro,free\n', 2, /:2: "vars.plan" is a second value/],
  ])('says what is wrong in %j', async (text, code, message) => {
    const { exitCode, problems } = await table(text);
    expect([exitCode, problems]).toEqual([code, [expect.stringMatching(message)]]);
  });

  it.each([
    ['Big5', 'b068b4da'],
    ['Shift-JIS', '95d48be0'],
    ['Windows-1251', 'e2eee7e2f0e0f2'],
  ])('says that %s is not UTF-8', async (_name, hex) => {
    const { problems } = await table(
      Buffer.concat([Buffer.from('input,not_contains\nHi,'), Buffer.from(hex, 'hex')]),
    );
    expect(problems).toEqual([
      expect.stringMatching(/^a.eval.csv:2: This file is not UTF-8.*save it as UTF-8/),
    ]);
  });

  it('keeps a key that is spelt with an escape', async () => {
    const line = '{"input": "Hi", "contains": "a", "vars": {"\\u005f_proto__": "x"}}';
    const { suite } = await load({ 'a.md': 'Hi', 'a.eval.jsonl': line });
    expect(Object.keys(suite?.cases[0]?.spec.vars ?? {})).toEqual(['__proto__']);
  });
});
