import { expect, test } from 'vitest';
import { type ExpectedSteps, matchSteps } from '../../src/index.js';
import { loadCase, loadSettings } from '../suite/load.js';
import { createGate, yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';

const ESCALATE = { name: 'escalate', input: { team: 'billing' }, exact: true };
const escalate = (input: any) => ({ tool: 'escalate', input });
const missesOf = async (steps: any[], expected: ExpectedSteps) =>
  (await matchSteps(steps, expected)).explanations;

test('only allows its steps in any order and number, and requires none', async () => {
  const only = ['get_*', ESCALATE];
  expect(await missesOf([], { only })).toEqual([]);
  const steps = [escalate({ team: 'billing' }), { tool: 'get_a' }, { tool: 'get_a' }];
  expect(await missesOf(steps, { only })).toEqual([]);
});

test('only explains the first stray call of each tool, by its closest allowed step', async () => {
  const only = [{ name: 'escalate', input: { team: 'legal', level: 1 } }, ESCALATE];
  const steps = [{ tool: 'refund' }, escalate({ team: 'billing', urgent: true }), { tool: 'refund' }];
  expect(await missesOf(steps, { only })).toEqual([
    "Step 1: 'refund' is not one of the allowed tools.",
    "Step 2 (escalate): Expected no argument 'urgent', but got true.",
  ]);
});

test('only leaves out ignored tools, unless it names them', async () => {
  const steps = [{ tool: 'log' }, escalate({ team: 'legal' })];
  expect(await missesOf(steps, { only: ESCALATE, ignore: '*' })).toEqual([
    "Step 2 (escalate): Expected that argument 'team' equals 'billing', but got 'legal'.",
  ]);
});

test.each<[any, any, string[]]>([
  [undefined, {}, []],
  [undefined, { a: 0 }, ['a']],
  [{ a: 1 }, { a: 1, b: null }, []],
  [{ a: 1 }, { a: 1, b: '', c: false, d: {} }, ['b', 'c', 'd']],
  [{ 'o.a': 1 }, { o: { a: 1, b: 2, c: null } }, ['o.b']],
  [{ 'o.a': 1 }, { 'o.a': 1 }, []],
  [{ o: { contains: 'x' } }, { o: { a: 'x', b: 2 } }, []],
  [{ 'list.0.id': 1 }, { list: [{ id: 1, n: 2 }, { id: 3 }] }, ['list.0.n', 'list.1']],
])('exact with %j finds in %j the other arguments %j', async (input, sent, others) => {
  const misses = await missesOf([escalate(sent)], { contains: { name: 'escalate', input, exact: true } });
  expect(misses.flatMap((miss) => /no argument '(.*?)'/.exec(miss)?.[1] ?? [])).toEqual(others);
  expect(misses.length > 0).toBe(others.length > 0);
});

test.each(['contains', 'not_contains', 'contains_ordered', 'equals', 'only'])(
  'exact under %s cannot be evaluated when the arguments are unknown',
  async (mode) => {
    const matching = matchSteps([{ tool: 'a' }], { [mode]: { name: 'a', exact: true } });
    await expect(matching).rejects.toThrow('does not record the arguments');
  },
);

test('only has no count, and a slip in a name is told', async () => {
  const counted = await loadCase('input: Hi, steps: {only: {name: a, times: 1}}');
  expect(counted.problems).toEqual([expect.stringContaining('"times" has no meaning under "only"')]);
  const files = {
    'p/a.eval.yaml':
      'target: a.md\ntools: [{name: search}]\ncases: [{name: a, input: Hi, steps: {only: serch}}]',
  };
  expect((await loadSettings('', files)).problems).toEqual([
    expect.stringContaining('Did you mean "search"?'),
  ]);
});

test('switching the new keys off leaves the checks as they were', async () => {
  const [plain, off] = await Promise.all([
    loadCase('input: Hi, steps: {contains: a}, output: {contains: b}'),
    loadCase(
      'input: Hi, steps: {contains: {name: a, exact: false}}, output: {contains: b, every_turn: false}',
    ),
  ]);
  expect(off.suite?.cases[0]?.spec.checks).toHaveLength(2);
  expect(off.suite?.cases[0]?.spec).toStrictEqual(plain.suite?.cases[0]?.spec);
});

test('an edit that adds an argument is FAIL, and the diff marks it', async () => {
  const cases = [{ name: 'one', input: 'Help', steps: { only: [ESCALATE] } }];
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ model: 'scripted', control: false }),
      'prompt.md': 'Escalate.\n',
      'a.eval.yaml': yaml({ target: 'prompt.md', tools: [{ name: 'escalate', result: 'ok' }], cases }),
    },
    ({ system, results }) =>
      results.length > 0
        ? 'Done'
        : call('escalate', { team: 'billing', ...(/Hurry/.test(system) && { urgent: true }) }),
  );
  gate.write({ 'prompt.md': 'Escalate.\nHurry.\n' });
  const { report, cases: found } = await gate.run();
  expect(report.verdict).toBe('FAIL');
  expect(found.one?.stepDiff).toMatchObject([{ op: 'changed', changes: [{ key: 'urgent', head: true }] }]);
  expect(found.one?.trials.head[0]?.grade.checks).toMatchObject([
    {
      id: 'steps.only[0]',
      label: "calls nothing but escalate where team equals 'billing' and there is no other argument",
      fault: 'arguments',
    },
  ]);
});
