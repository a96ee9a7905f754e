import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineEdits, undoEdits } from '../../src/analyses/variants/line-edits.js';
import { config, GREETING, suite, supportDesk } from '../gate/support-desk.js';
import type { Files } from '../support/repository.js';

/** Sixteen numbered rules, each between two lines that never change. */
function rules(edit: (rule: string, index: number) => string = (rule) => rule) {
  return Array.from(
    { length: 16 },
    (_, index) => `# Part ${index}\n${edit(`Keep to rule ${index} here.\n`, index)}`,
  ).join('');
}

const reworded = (rule: string) => rule.replace('here', 'now');

async function blameFor(isBroken: (system: string) => boolean, head: Files, base: Files = {}) {
  const files = { 'prompt.md': rules(), 'desk.eval.yaml': suite([GREETING]), ...base };
  const gate = await supportDesk(files, ({ system }) => (isBroken(system) ? 'No.' : 'Hello!'));
  gate.write(head);
  const { cases, report } = await gate.run();
  expect(cases.greeting?.status).toBe('regressed');
  return { ...cases.greeting!, report };
}

test('finds one bad line among sixteen hunks', async () => {
  const { blame, report } = await blameFor((system) => system.includes('rule 11 now'), {
    'prompt.md': rules(reworded),
  });
  expect(blame).toEqual([
    {
      path: 'prompt.md',
      startLine: 24,
      endLine: 24,
      baseText: 'Keep to rule 11 here.',
      headText: 'Keep to rule 11 now.',
    },
  ]);
  expect(report.targets[0]?.diffs[0]?.patch).toContain('+Keep to rule 11 now.');
});

test('narrows a hunk down to its one bad line', async () => {
  const head = rules((rule, index) =>
    index === 3 ? `Be kind.\nBe rude.\n\n${reworded(rule)}` : reworded(rule),
  );
  const { blame } = await blameFor((system) => system.includes('rude'), { 'prompt.md': head });
  expect(blame).toMatchObject([{ startLine: 9, endLine: 9, baseText: '', headText: 'Be rude.' }]);
});

test('finds a deleted line in the second of two files', async () => {
  const base = {
    'more.md': 'First.\nGreet people.\nLast.\n',
    'desk.eval.yaml': suite([GREETING], { target: ['prompt.md', 'more.md'] }),
  };
  const head = { 'prompt.md': rules(reworded), 'more.md': 'First.\r\nLast.\r\n' };
  const { blame } = await blameFor((system) => !system.includes('Greet'), head, base);
  expect(blame).toEqual([
    { path: 'more.md', startLine: 2, endLine: 2, baseText: 'Greet people.', headText: '' },
  ]);
});

test.each([
  ['only together', (has: boolean[]) => has.every(Boolean)],
  ['by itself', (has: boolean[]) => has.some(Boolean)],
])('names two edits that break the case %s', async (note, breaks) => {
  const isBroken = (system: string) => breaks([2, 13].map((rule) => system.includes(`rule ${rule} now`)));
  const { blame, blameNote } = await blameFor(isBroken, { 'prompt.md': rules(reworded) });
  expect(blame.map(({ startLine }) => startLine)).toEqual([6, 28]);
  expect(blameNote).toContain(note);
});

test('blames nothing when every edit must be undone', async () => {
  const { blame, blameNote } = await blameFor((system) => system.includes('now'), {
    'prompt.md': rules(reworded),
  });
  expect([blame, blameNote]).toEqual([[], expect.stringContaining('No single edit was found')]);
});

test('keeps within its budget', async () => {
  const base = { 'stepgate.yaml': config({ budget: { blame_trials_per_case: 2 } }) };
  const found = await blameFor(
    (system) => system.includes('rule 11 now'),
    { 'prompt.md': rules(reworded) },
    base,
  );
  expect([found.blame, found.blameNote]).toEqual([[], expect.stringContaining('after 2 trials')]);
  expect(found.report.usage.trials).toBe(found.base!.trials + found.head.trials + 2);
});

test('checks one culprit against other cases for less than a search each', async () => {
  const cases = Array.from({ length: 10 }, (_, index) => ({
    ...GREETING,
    name: index ? `c${index}` : 'greeting',
  }));
  const base = {
    'desk.eval.yaml': suite(cases),
    'stepgate.yaml': config({ budget: { blame_trials_per_run: 40 } }),
  };
  const { report } = await blameFor(
    (system) => system.includes('rule 11 now'),
    { 'prompt.md': rules(reworded) },
    base,
  );
  expect(report.targets[0]?.cases.map(({ blame }) => blame[0]?.startLine)).toEqual(Array(10).fill(24));
});

test('undoing every edit gives the baseline, and none the head', () => {
  const line = fc.constantFrom('a b', 'a c', 'd', '', 'a b c');
  const text = fc
    .tuple(fc.array(line, { maxLength: 8 }), fc.constantFrom('', '\n'))
    .map(([lines, end]) => lines.join('\n') + end);
  const restores = (base: string, head: string) => {
    expect(undoEdits(head, lineEdits('p', base, head))).toBe(base);
    expect(undoEdits(head, [])).toBe(head);
  };
  fc.assert(fc.property(text, text, restores), { seed: 1, numRuns: 500 });
});

test('an import that takes the place of another is not blamed for the lines of the old one', async () => {
  const base = {
    'CLAUDE.md': 'Rules.\n@tone.md\n',
    'tone.md': 'Say please.\n',
    'desk.eval.yaml': suite([GREETING], { target: 'CLAUDE.md' }),
  };
  const head = { 'CLAUDE.md': 'Rules.\n@build.md\n', 'tone.md': null, 'build.md': 'Run make.\nUse tabs.\n' };
  const { blame } = await blameFor((system) => !system.includes('please'), head, base);
  expect(blame?.map(({ path }) => path)).toEqual(['CLAUDE.md', 'tone.md']);
});
