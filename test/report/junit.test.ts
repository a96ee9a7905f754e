import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { renderJunit } from '../../src/report/render/junit.js';
import { BROKEN, config, HARMLESS, supportDesk } from '../gate/support-desk.js';
import {
  buildBlame,
  buildCase,
  buildRegression,
  buildReport,
  buildTarget,
} from '../support/report-builder.js';
import { scratchFolder } from '../support/repository.js';

interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

/** Throws on anything that is not well-formed XML 1.0. */
function parse(xml: string) {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, children: [], text: '' };
    open.at(-1)!.children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => {
    open.at(-1)!.text += text;
  });
  parser.on('closetag', () => void open.pop());
  parser.write(xml).close();
  const root = open[0]!.children[0]!;
  const tests = root.children.flatMap((suite) => suite.children);
  const outcomes = Object.fromEntries(
    tests.map((item) => [item.attributes.name, item.children[0]?.name ?? 'passed']),
  );
  return { root, tests, outcomes };
}

const junitOf = (overrides: Parameters<typeof buildReport>[0]) => parse(renderJunit(buildReport(overrides)));
const flaky = buildCase({ name: 'flaky', status: 'flaky', verdict: 'FLAG', explanations: ['Missed.'] });

test('each suite is a testsuite, and each verdict its element', () => {
  const broken = buildCase({ name: 'broken', suite: 'b.eval.yaml', status: 'error', verdict: 'ERROR' });
  const { root, tests, outcomes } = junitOf({ cases: [buildRegression(), flaky, buildCase(), broken] });
  expect(outcomes).toEqual({
    'refund-policy': 'failure',
    flaky: 'system-out',
    greeting: 'passed',
    broken: 'error',
  });
  expect(root.attributes).toMatchObject({ tests: '4', failures: '1', errors: '1' });
  expect(root.children.map(({ attributes }) => attributes)).toMatchObject([
    { name: 'prompts/support.eval.yaml', tests: '3', failures: '1', errors: '0' },
    { name: 'b.eval.yaml', tests: '1', failures: '0', errors: '1' },
  ]);
  expect(tests[1]!.children[0]!.text).toContain('FLAG: flaky (base 1/1, head 1/1): Missed.');
});

test('flags fail under fail_on: flag, whoever raised them', () => {
  const report = {
    targets: [buildTarget({ cases: [flaky], flags: ['No lift.'] })],
    flags: ['Policy changed.'],
  };
  expect(Object.values(junitOf(report).outcomes)).toEqual(Array(3).fill('system-out'));
  expect(Object.values(junitOf({ ...report, failOn: 'flag' }).outcomes)).toEqual(Array(3).fill('failure'));
});

test('a proved broad drop fails although every case passes', () => {
  const drop = {
    suite: null,
    proved: true,
    base: { passed: 90, trials: 90 },
    head: { passed: 60, trials: 90 },
  };
  const broadDrops = [drop, { ...drop, suite: 'other', proved: false }];
  expect(junitOf({ verdict: 'FAIL', broadDrops }).outcomes).toEqual({
    'pass rate across all suites': 'failure',
    greeting: 'passed',
  });
});

test('a broken file that stopped nothing is told, and fails nothing', () => {
  const { outcomes } = junitOf({ problems: [{ severity: 'error', path: 'a.yaml', message: 'Bad.' }] });
  expect(outcomes['problems in a.yaml']).toBe('system-out');
});

test.each([
  ['PASS', 'system-out'],
  ['FAIL', 'failure'],
  ['ERROR', 'error'],
] as const)('a %s with nothing else to show has a test of its own', (verdict, outcome) => {
  expect(junitOf({ verdict, targets: [] }).outcomes).toEqual({ verdict: outcome });
});

async function runDesk(edits: Record<string, string>, files = {}, env = {}) {
  const [gate, out] = [await supportDesk(files), scratchFolder()];
  gate.write(edits);
  const { exitCode } = await gate.run(['--out', out], { env });
  return { exitCode, ...parse(readFileSync(join(out, 'junit.xml'), 'utf8')) };
}

test('a real regression carries its step diff and blamed line', async () => {
  const { tests, outcomes } = await runDesk({ 'prompt.md': BROKEN });
  expect(outcomes).toEqual({ refund: 'failure', greeting: 'passed' });
  expect(tests[0]!.children[0]!.text).toMatch(/- search_kb.*\nBlamed edit, prompt.md:2:\n- Search before/);
});

test('a real run that a broken suite stops is red', async () => {
  const { exitCode, outcomes } = await runDesk({ 'desk.eval.yaml': 'cases: [' });
  expect(exitCode).toBe(2);
  expect(outcomes).toEqual({ 'the run finishes': 'error', 'problems in desk.eval.yaml': 'error' });
});

test('a real run that the policy excuses for its missing key is not red', async () => {
  const files = { 'stepgate.yaml': config({ gate: { without_key: 'flag' } }) };
  const { exitCode, root, outcomes } = await runDesk({ 'prompt.md': HARMLESS }, files, {
    OPENAI_BASE_URL: undefined,
  });
  expect([exitCode, root.attributes.failures, root.attributes.errors]).toEqual([0, '0', '0']);
  expect(outcomes['the run finishes']).toBe('system-out');
  expect(Object.values(outcomes)).not.toContain('passed');
});

test('markup in a name comes back as it was', () => {
  const name = `<a b="c">&amp; ]]> 'é' 🙂`;
  expect(junitOf({ cases: [buildCase({ name })] }).tests[0]!.attributes.name).toBe(name);
});

test('any text gives well-formed XML with the same tests', () => {
  const awkward = fc.constantFrom(
    ...'<>&"\'\0\b\x1b\r\n\ufffe\uffff',
    '\ud800',
    '\udc00',
    ']]>',
    '&#0;',
    '<!--',
    '</failure>',
  );
  const anyText = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 3 })) });
  const holds = fc.property(anyText, anyText, (name, text) => {
    const regression = buildRegression({
      name,
      suite: text,
      explanations: [text.repeat(60), name],
      stepDiff: [{ op: 'added', tool: text, input: { [name]: text } }],
      blame: [buildBlame({ path: name, headText: text })],
    });
    const { root, tests } = junitOf({
      cases: [regression],
      flags: [text],
      problems: [{ severity: 'warning', path: name, message: text }],
      stop: { kind: 'endpoint', message: text },
    });
    expect([tests.length, root.attributes.failures, root.attributes.errors]).toEqual([4, '1', '1']);
  });
  fc.assert(holds, { seed: 7, numRuns: 300 });
});
