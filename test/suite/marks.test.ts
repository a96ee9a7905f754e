import { expect, test } from 'vitest';
import { load, loadCase } from './load.js';

const SKILL = { 'pdf/SKILL.md': '---\nname: pdf\ndescription: Reads PDFs.\n---\nRead.\n' };
const EVALS = JSON.stringify({
  cases: [7, 8].map((id) => ({ id, input: `Read ${id}.`, assertions: ['Reads.'] })),
});

test('an entry marks cases by name, and changes nothing else of how the file is read', async () => {
  // Listed with any setting, this file would be taken for a suite of our own format.
  const files = { ...SKILL, 'pdf/evals.json': EVALS };
  const plain = await load(files);
  const marked = await load({
    ...files,
    'stepgate.yaml':
      'suites:\n  - cases: pdf/evals.json\n    known_failing:\n      7: Too long\n      8: false\n      9: Gone\n',
  });
  const [first, second] = plain.suite!.cases;
  expect(marked.suite).toEqual({ ...plain.suite, cases: [{ ...first, knownFailing: 'Too long' }, second] });
  expect(marked.concerns).toEqual(plain.concerns);
  expect(marked.problems).toEqual([
    expect.stringMatching(/^stepgate\.yaml:6: "known_failing" names "9", .*"7" and "8"/),
  ]);
});

test('marks go with settings, and must be a map', async () => {
  const entry = (marks: string) => ({
    'a.csv': 'name,input,contains\na,Hi,Hello\n',
    'a.md': 'Greet.',
    'stepgate.yaml': `suites: [{cases: a.csv, target: a.md, known_failing: ${marks}}]`,
  });
  expect((await load(entry('{a: true}'))).suite?.cases[0]?.knownFailing).toBe('No reason given.');
  expect((await load(entry('[a]'))).problems[0]).toContain('"known_failing" must be a map');
});

test.each([
  ['expected_output: Polite', 1],
  ['output: {semantic: Polite}', 1],
  ['output: {semantic: Polite, contains: Hi}', 0],
  ['expected_output: Polite, steps: {not_contains: refund}', 0],
  ['expected_output: Polite, limits: {steps: 1}', 0],
])('a critical case with %s gets %i warnings', async (checks, warnings) => {
  const { problems } = await loadCase(`input: Hi, critical: true, ${checks}`);
  expect(problems.filter((problem) => problem.includes('is critical, but'))).toHaveLength(warnings);
});
