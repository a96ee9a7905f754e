import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadRegexEngine } from '../../src/match/regex.js';
import { REGISTRY } from '../../src/registry.js';
import { Loader } from '../../src/suite/loader.js';
import { parallelMiss, sequenceMiss, type Timed } from '../../src/timbal/checks/flow.js';
import { fromPythonRegex } from '../../src/timbal/checks/python.js';
import type { ParallelGroup, SequenceItem } from '../../src/timbal/checks/rules.js';
import { readPythonYaml } from '../../src/timbal/format/python-yaml.js';
import { TIMBAL_FORMAT } from '../../src/timbal/format/read-suite.js';

const SEEDED = { seed: 5, numRuns: 2000 };
const name = fc.constantFrom('a', 'b');
const names = (minLength: number, maxLength: number) => fc.array(name, { minLength, maxLength });
const spans = fc.array(
  fc.tuple(name, fc.nat(4), fc.nat(3)).map(([name, start, length]) => ({ name, start, end: start + length })),
  { maxLength: 5 },
);
const group = fc.record({ kind: fc.constant('parallel' as const), names: names(1, 3), tolerance: fc.nat(1) });
const item = fc.oneof(
  fc.record({ kind: fc.constant('span' as const), name }),
  fc.record({
    kind: fc.constant('any' as const),
    min: fc.nat(2),
    max: fc.option(fc.nat(4), { nil: undefined }),
    contains: names(0, 1),
    notContains: names(0, 1),
  }),
  group,
);

function fits(item: SequenceItem, taken: Timed[]): boolean {
  const got = taken.map(({ name }) => name);
  if (item.kind === 'span') return got.join() === item.name;
  if (item.kind === 'parallel') {
    const overlap = taken.every((a) => taken.every((b) => a.start <= b.end + item.tolerance));
    return overlap && got.sort().join() === [...item.names].sort().join();
  }
  const has = (name: string) => got.includes(name);
  return (
    got.length >= item.min &&
    got.length <= (item.max ?? 99) &&
    item.contains.every(has) &&
    !item.notContains.some(has)
  );
}

function anySplit([first, ...rest]: SequenceItem[], all: Timed[]): boolean {
  if (!first) return all.length === 0;
  return [...all, null].some(
    (_span, cut) => fits(first, all.slice(0, cut)) && anySplit(rest, all.slice(cut)),
  );
}

const anySubset = (wanted: ParallelGroup, all: Timed[]) =>
  Array.from({ length: 2 ** all.length }, (_, mask) => all.filter((_span, at) => mask & (1 << at))).some(
    (some) => fits(wanted, some),
  );

it('matches a sequence exactly when some split of the spans does', () => {
  const outcomes = fc
    .sample(fc.tuple(fc.array(item, { minLength: 1, maxLength: 3 }), spans), SEEDED)
    .map(([items, all]) => {
      expect(sequenceMiss(items, all) === undefined, JSON.stringify([items, all])).toBe(anySplit(items, all));
      return anySplit(items, all);
    });
  expect(outcomes.filter(Boolean).length).toBeGreaterThan(30);
});

it('finds parallel spans exactly when some subset overlaps in pairs', () =>
  fc.assert(
    fc.property(
      group,
      spans,
      (wanted, all) => (parallelMiss(wanted, all) === undefined) === anySubset(wanted, all),
    ),
    SEEDED,
  ));

const reprOf = (scalar: string) => readPythonYaml('a.yaml', `key: ${scalar}\n`, []).get('key').repr();

it('reads scalars as PyYAML does', () => {
  const written = [
    'yes',
    'Off',
    'y',
    '"no"',
    '017',
    '089',
    '0o7',
    '0x1F',
    '1_000',
    '10:30',
    '1e3',
    '1.5e+3',
    '5.0',
    '0.00001',
    '~',
    '!!str on',
  ];
  expect(written.map(reprOf).join(' ')).toBe(
    "True False 'y' 'no' 15 '089' '0o7' 31 1000 630 '1e3' 1500.0 5.0 1e-05 None 'on'",
  );
});

it('reads back any integer in any of its spellings, and leaves quoted text alone', () =>
  fc.assert(
    fc.property(fc.nat(), fc.string(), (value, text) => {
      const clock = `${Math.floor(value / 60) + 1}:${value % 60}`;
      const spellings = [
        `0${value.toString(8)}`,
        `0x${value.toString(16)}`,
        `0b${value.toString(2)}`,
        `+${value}_`,
      ];
      expect(spellings.map(reprOf)).toEqual(spellings.map(() => String(value)));
      expect(reprOf(clock)).toBe(String(value + 60));
      expect(readPythonYaml('a.yaml', `[on, ${JSON.stringify(text)}, 0o1]`, []).value).toEqual([
        true,
        text,
        '0o1',
      ]);
    }),
    { ...SEEDED, numRuns: 100 },
  ));

it.each([
  ['(?P<x>\\w)(?P=x)', 'éé', 'éa'],
  ['(?ix) a \\  b  # note', 'A B', 'ab'],
  ['^a{,2}\\-$', 'aa-\n', 'aaa-'],
  ['\\bcaf\\b', 'caf é', 'café'],
  ['^[]\\w.-]+\\Z', ']ñ.-', 'a b'],
  ['^[\\s\\S]{3}\\u00e9}', 'a\n é}', 'é}'],
  ['^(\\w+)+$', 'a', `${'a'.repeat(60)}!`],
])('reads the Python pattern %s', async (pattern, hit, miss) => {
  const regex = (await loadRegexEngine())(fromPythonRegex(pattern));
  expect([regex.test(hit), regex.test(miss)]).toEqual([true, false]);
});

it('either keeps every test of a file or reports an error, whatever its shape', async () => {
  const key = fc.constantFrom(
    ...'turns input output steps validators content value contains equals usage time max name params messages'.split(
      ' ',
    ),
    ...'seq! parallel! any! eq! rubric! criteria pattern! transform __proto__ constructor'.split(' '),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, 1, true, 'a', '..', '('),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const turn = fc.record({ input: value, output: value, steps: value });
  const test = fc.oneof(fc.dictionary(key, value, { maxKeys: 3 }), fc.record({ turns: fc.tuple(turn) }));
  const revision: any = { resolve: async () => undefined, list: async () => [] };
  await fc.assert(
    fc.asyncProperty(test, async (keys) => {
      const loader = new Loader(revision);
      const text = JSON.stringify([{ ...keys, name: 'a', runnable: 'a.py::a' }]);
      const suite = await TIMBAL_FORMAT.read(loader, { syntax: REGISTRY, path: 'evals.yaml', text });
      return suite?.cases.length === 1 || loader.problems.some(({ severity }) => severity === 'error');
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
