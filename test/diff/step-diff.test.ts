import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diffSteps } from '../../src/diff/step-diff.js';
import { stableDiff, stableDifferences } from '../../src/diff/step-stability.js';

const none = { ignoreTools: [], ignoreArguments: [] };
const trace = (...turns: any[][]): any => ({ turns: turns.map((steps) => ({ steps })), skills: [] });
const calls = (tools: string, batch?: number) => tools.split(' ').map((tool) => ({ tool, input: {}, batch }));
const call = (input: any) => trace([{ tool: 'a', input }]);
const ops = (base: any, head: any, filter: any = none) =>
  diffSteps(base, head, filter).map(({ op, tool }) => `${op} ${tool}`);

describe('diffSteps', () => {
  it('shows added, removed and moved steps', () => {
    expect(ops(trace(calls('a b c d')), trace(calls('b c a e')))).toEqual([
      'same b',
      'same c',
      'removed d',
      'moved a',
      'added e',
    ]);
  });

  it('shows changed arguments key by key', () => {
    const [row] = diffSteps(
      call({ order: 7, to: { city: 'A' }, gone: null }),
      call({ order: 8, to: { city: 'B' } }),
      none,
    );
    expect(row!.changes).toStrictEqual([
      { key: 'order', base: 7, head: 8 },
      { key: 'to.city', base: 'A', head: 'B' },
      { key: 'gone', base: null },
    ]);
  });

  it.each([
    ['id', '123e4567-e89b-12d3-a456-426614174000', '9f1c2d3e-0000-4abc-8def-0123456789ab', 'same'],
    ['ref', 'call_oIHazX6yQrB8hUwl', 'call_Zk3PqW9vLm2XyT7b', 'same'],
    ['token', 'aB3dE5fG7hJ9kL1mN2pQ', 'Zx9Yw8Vu7Ts6Rq5Po4Nm', 'same'],
    ['note', 'at 2025-01-01T10:00:00Z', 'at 2025-01-02T11:30:05.123Z', 'same'],
    ['created_at', 1735725600, 1735725699, 'same'],
    ['phone', 1735725600, 1735725699, 'changed'],
    ['date', '2025-01-01', '2025-01-02', 'changed'],
    ['request_id', '7', '8', 'changed'],
    ['card', 'credit_card_4421486', 'credit_card_4421487', 'changed'],
    ['order', 'ORDER0000000000007', 'ORDER0000000000008', 'changed'],
    ['method', 'getCustomerOrderHistory', 'getCustomerRefundHistory', 'changed'],
  ])('%s from %s to %s is %s', (key, before, after, op) => {
    expect(ops(call({ [key]: before }), call({ [key]: after }))).toEqual([`${op} a`]);
  });

  it('leaves out the order of parallel calls, unknown arguments and the filter', () => {
    expect(ops(trace(calls('a b', 0)), trace(calls('b a')))).toEqual(['same b', 'same a']);
    expect(ops(trace(calls('a b')), trace(calls('b a', 0)))).toEqual(['same a', 'same b']);
    expect(ops(call(undefined), call({ n: 1 }))).toEqual(['same a']);
    const filter = { ignoreTools: ['th*'], ignoreArguments: ['a.x', 'why'] };
    expect(ops(call({ x: { y: 1 }, why: 1 }), trace(calls('think a')), filter)).toEqual(['same a']);
  });

  it('aligns turn by turn, and shows activations that differ', () => {
    const base = { ...trace(calls('a'), []), skills: ['kept', 'lost'] };
    expect(diffSteps(base, { ...trace([], calls('a')), skills: ['kept'] }, none)).toEqual([
      { op: 'removed', tool: 'activate_skill', input: { name: 'lost' } },
      { op: 'removed', tool: 'a', input: {}, turn: 1 },
      { op: 'added', tool: 'a', input: {}, turn: 2 },
    ]);
    expect(ops(undefined, base)).toEqual(['same a']);
  });

  const step = fc.record({
    tool: fc.constantFrom('a', 'b', 'c'),
    input: fc.record({ n: fc.nat(2), m: fc.nat(1) }),
  });
  const text = ({ tool, input }: any) => `${tool}${input.n}${input.m}`;

  it('reconstructs both sides', () => {
    const property = fc.property(fc.array(step), fc.array(step), (base, head) => {
      const rows = diffSteps(trace(base), trace(head), none);
      const undo = ({ tool, input, changes = [] }: any) =>
        text({ tool, input: { ...input, ...Object.fromEntries(changes.map((c: any) => [c.key, c.base])) } });
      const old = rows.filter(({ op }) => op !== 'added');
      expect(rows.filter(({ op }) => op !== 'removed').map(text)).toEqual(head.map(text));
      expect(old.map(undo).sort()).toEqual(base.map(text).sort());
      const unmoved = old.filter(({ op }) => op !== 'moved').map(undo);
      expect(base.map(text).join()).toMatch(new RegExp(unmoved.join('.*')));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('finds no change between equal traces, however their batches are shuffled', () => {
    const property = fc.property(fc.array(fc.array(step, { maxLength: 3 })), (batches) => {
      const run = (groups: any[][]) =>
        trace(groups.flatMap((group, batch) => group.map((s) => ({ ...s, batch }))));
      const [base, head] = [run(batches), run(batches.map((group) => group.toReversed()))];
      expect(diffSteps(base, head, none).filter(({ op }) => op !== 'same')).toEqual([]);
      expect(stableDifferences([base], [head], none).size).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('shows every difference that is called stable, and more trials only remove differences', () => {
    const side = fc.array(
      fc.array(step, { maxLength: 3 }).map((steps) => trace(steps)),
      { minLength: 1, maxLength: 3 },
    );
    const property = fc.property(side, side, (base, head) => {
      const stable = [...stableDifferences(base, head, none)];
      const first = stableDifferences(base.slice(0, 1), head.slice(0, 1), none);
      expect(stable.filter((fact) => !first.has(fact))).toEqual([]);
      if (stable.length > 0) expect(stableDiff(base, head, none).some(({ op }) => op !== 'same')).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('stable differences', () => {
  const runs = (...tools: string[]) => tools.map((names) => trace(calls(names)));

  it.each<[string, any[], any[], boolean]>([
    ['a dropped tool', runs('a b', 'a b c'), runs('b', 'c b'), true],
    ['a tool dropped only sometimes', runs('a b', 'a b'), runs('b', 'a b c'), false],
    ['more calls', runs('a', 'a'), runs('a a', 'a a a'), true],
    ['a new order', runs('a b', 'a c b'), runs('b a', 'b a c'), true],
    ['calls that became parallel', runs('a b'), [trace(calls('b a', 0))], false],
    ['a new value', [call({ n: 7 })], [call({ n: 8 })], true],
    ['free text', [call({ q: 'a' }), call({ q: 'b' })], [call({ q: 'c' }), call({ q: 'd' })], false],
    ['unknown arguments', [call({ n: 7 })], [call(undefined)], false],
    ['a lost activation', [{ ...trace([]), skills: ['s'] }], [trace([])], true],
    ['unobserved activations', [{ ...trace([]), skills: ['s'] }], [{ ...trace([]), skills: null }], false],
  ])('%s', (_name, base, head, expected) => {
    expect(stableDifferences(base, head, none).size > 0).toBe(expected);
  });

  it('hides arguments that vary from trial to trial', () => {
    const base = [call({ n: 7, q: 'a' }), call({ n: 7, q: 'b' })];
    const head = [call({ n: 8, q: 'c' }), call({ n: 8, q: 'd' })];
    expect(stableDiff(base, head, none)).toMatchObject([
      { op: 'changed', changes: [{ key: 'n', base: 7, head: 8 }] },
    ]);
  });
});
