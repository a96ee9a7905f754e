import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchSteps } from '../../src/match/steps.js';

const context = { engines: {}, judge: () => true, earlier: [] };
const misses = (mode: any, patterns: any[], steps: any[], ignore: string[] = []) =>
  matchSteps({ mode, patterns, ignore }, [steps], context).flatMap((finding) => finding.misses);
const holds = (...args: Parameters<typeof misses>) => misses(...args).length === 0;
const calls = (tools: string) => tools.split(' ').map((tool) => ({ tool, input: {} }));

describe('against brute force', () => {
  const orders = (items: any[]): any[][] =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
  const fits = (pattern: any, step: any) =>
    [step.tool, '*'].includes(pattern.name) && step.input.n >= (pattern.input?.n.min ?? 0);
  const isSubsequence = (patterns: any[], steps: any[]): boolean =>
    patterns.length === 0 ||
    steps.some(
      (step, index) => fits(patterns[0], step) && isSubsequence(patterns.slice(1), steps.slice(index + 1)),
    );
  const step = fc.record({
    tool: fc.constantFrom('a', 'b'),
    input: fc.record({ n: fc.nat(2) }),
    batch: fc.nat(2),
  });
  const pattern = fc.record(
    { name: fc.constantFrom('a', 'b', '*'), input: fc.record({ n: fc.record({ min: fc.nat(2) }) }) },
    { requiredKeys: ['name'] },
  );

  it('agrees in every mode', () => {
    const property = fc.property(
      fc.array(pattern, { maxLength: 4 }),
      fc.array(step, { maxLength: 5 }),
      (patterns, unsorted) => {
        const steps = unsorted.toSorted((a, b) => a.batch - b.batch);
        const all = orders(steps);
        const legal = all.filter((order) => order.every((item, index) => item.batch === steps[index]!.batch));
        const ordered = legal.some((order) => isSubsequence(patterns, order));
        expect(holds('contains', patterns, steps)).toBe(all.some((order) => isSubsequence(patterns, order)));
        expect(holds('not_contains', patterns, steps)).toBe(
          !patterns.some((p) => steps.some((s) => fits(p, s))),
        );
        expect(holds('contains_ordered', patterns, steps)).toBe(ordered);
        expect(holds('equals', patterns, steps)).toBe(ordered && patterns.length === steps.length);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('times and ignore', () => {
  it.each<[string, any[], string, boolean]>([
    ['contains', [{ name: 'a', times: 1 }], 'a b a', false],
    ['contains', [{ name: 'a', times: 2 }, { name: 'a' }], 'a b a', true],
    ['contains', [{ name: 'c', times: 0 }], 'a', true],
    ['contains_ordered', [{ name: 'a', times: 2 }, { name: 'b' }], 'a b a', false],
    ['contains_ordered', [{ name: 'a', times: 1 }, { name: 'b' }], 'a b a', false],
    ['contains_ordered', [{ name: 'a', times: 1 }, { name: 'b' }, { name: 'a' }], 'a b a', true],
    ['equals', [{ name: 'a', times: 2 }, { name: 'b' }], 'a a b', true],
    ['equals', [{ name: 'a', times: 1e12 }], 'a', false],
  ])('%s %j on %s', (mode, patterns, tools, expected) => {
    expect(holds(mode, patterns, calls(tools))).toBe(expected);
  });

  it('ignores tools under equals, except those expected by name', () => {
    expect(
      holds('equals', [{ name: 'get_order' }], calls('think get_a/b get_order'), ['think', 'get_*']),
    ).toBe(true);
  });
});

describe('from', () => {
  const read = [{ name: 'read', input: { id: { from: 'search' } } }];

  it.each<[any, any, boolean]>([
    [7, { hits: [{ id: 7 }] }, true],
    ['doc-7', 'See doc-7.', true],
    ['doc-7', '请看doc-7页', true],
    ['a\nb', '{"text":"a\\nb"}', true],
    [['a', 'b'], 'a, b', true],
    [['a', 'z'], 'a, b', false],
    [7, 'order 17, doc-7, 7.5', false],
    [0, ['first'], false],
    ['doc-7', 'doc-71', false],
    ['', 'a, b', false],
  ])('%j in %j', (id, result, expected) => {
    expect(
      holds('contains', read, [
        { tool: 'search', result },
        { tool: 'read', input: { id } },
      ]),
    ).toBe(expected);
  });

  it('sees neither later calls nor parallel ones', () => {
    const steps = [
      { tool: 'search', result: 7 },
      { tool: 'read', input: { id: 7 } },
    ];
    expect(holds('contains', read, steps.toReversed())).toBe(false);
    expect(
      holds(
        'contains',
        read,
        steps.map((step) => ({ ...step, batch: 0 })),
      ),
    ).toBe(false);
  });
});

it.each(['contains', 'not_contains', 'contains_ordered', 'equals'])('%s needs recorded arguments', (mode) => {
  expect(() => misses(mode, [{ name: 'a', input: { n: { equals: 1 } } }], [{ tool: 'a' }])).toThrow(
    /does not record the arguments of 'a'/,
  );
  expect(holds(mode, [{ name: 'a' }], [{ tool: 'a' }])).toBe(mode !== 'not_contains');
});

it('asks the judge the same questions whatever it answers', () => {
  const ask = (answer: boolean) => {
    const questions: unknown[] = [];
    const judge = (statement: string, value: unknown) => questions.push([statement, value]) > 0 && answer;
    const patterns = [{ name: 'a', input: { q: { semantic: 'polite' } } }];
    const steps = ['x', 'y'].map((q) => ({ tool: 'a', input: { q } }));
    const [finding] = matchSteps({ mode: 'contains', patterns, ignore: [] }, [steps], { ...context, judge });
    return { questions, passed: finding!.misses.length === 0 };
  };
  expect(ask(true)).toEqual({
    questions: [
      ['polite', 'x'],
      ['polite', 'y'],
    ],
    passed: true,
  });
  expect(ask(false)).toEqual({ ...ask(true), passed: false });
});

it('says where a sequence went wrong', () => {
  const patterns = [{ name: 'a' }, { name: 'b' }];
  expect(misses('contains_ordered', patterns, calls('b a'))).toEqual([
    "Expected step 'b' not found in the correct order.",
    "It should come after 'a'.",
    'Tools called: b, a.',
  ]);
  expect(misses('equals', patterns, calls('a c b'))).toEqual([
    'Expected 2 steps, but got 3.',
    "Step 2: expected tool 'b', but got 'c'.",
    'Tools called: a, c, b.',
  ]);
});
