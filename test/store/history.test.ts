import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { config, GREETING, PROMPT, suite, supportDesk } from '../gate/support-desk.js';
import { scratchFolder } from '../support/repository.js';

const POOR = { name: 'poor', input: 'Bye', output: { contains: 'farewell' } };

/** A repository in which `merges` harmless edits have been gated and merged, with one cache. */
async function withHistory(merges: number) {
  const files = {
    'stepgate.yaml': config({ gate: { already_failing: 'ignore' } }),
    'desk.eval.yaml': suite([GREETING, POOR]),
  };
  const gate = await supportDesk(files, ({ system }) => (system.includes('Be rude') ? 'Go away.' : 'Hello!'));
  const folder = scratchFolder();
  const edit = (line: string, args: string[] = []) => {
    gate.write({ 'prompt.md': `${PROMPT}${line}\n` });
    return gate.run(['--cache-dir', folder, ...args]);
  };
  for (let merge = 0; merge < merges; merge++) {
    await edit(`Edit ${merge}.`);
    gate.commit();
  }
  return { gate, edit, file: join(folder, 'history.json') };
}

test('history outlives edits to the target, and spares trials of a case that is known to be poor', async () => {
  const [fresh, known] = [await withHistory(0), await withHistory(3)];
  expect((await fresh.edit('Smile.')).cases.poor?.base?.trials).toBe(2);
  const first = await known.edit('Smile.');
  expect(first.cases.poor).toMatchObject({ standing: true, base: { trials: 1 }, head: { trials: 1 } });
  expect((await known.edit('Smile.')).requests).toEqual([]);
});

test('history that says the opposite neither hides a break nor makes one', async () => {
  const { edit, file } = await withHistory(3);
  const history = JSON.parse(readFileSync(file, 'utf8'));
  for (const entry of Object.values<any>(history.cases)) {
    const [{ missed, ...outcome }] = entry.outcomes;
    entry.outcomes = Array(20).fill({ ...outcome, missed: missed.length > 0 ? [] : ['output[0]'] });
  }
  writeFileSync(file, JSON.stringify(history));
  expect((await edit('Smile.')).report.verdict).toBe('PASS');
  expect((await edit('Be rude.')).statuses.greeting).toBe('regressed');
});

test.each([
  '{"version":1,"cases":{"a":',
  '{"version":2,"cases":[]}',
  '{"version":1,"cases":{"a":{"day":null}}}',
])('the history %s is a miss, and is replaced', async (text) => {
  const { edit, file } = await withHistory(1);
  writeFileSync(file, text);
  const { report, cases } = await edit('Smile.');
  expect([report.verdict, cases.poor?.base?.trials]).toEqual(['PASS', 2]);
  expect(Object.keys(JSON.parse(readFileSync(file, 'utf8')).cases)).toHaveLength(2);
});

test('history is bounded, and forgets a case that has not run for long', async () => {
  const { edit, file } = await withHistory(1);
  const history = JSON.parse(readFileSync(file, 'utf8'));
  for (const entry of Object.values<any>(history.cases)) entry.outcomes = Array(500).fill(entry.outcomes[0]);
  history.cases.gone = { form: '', day: 0, outcomes: [] };
  writeFileSync(file, JSON.stringify(history));
  await edit('Smile.');
  const { cases } = JSON.parse(readFileSync(file, 'utf8'));
  expect(Object.values<any>(cases).map(({ outcomes }) => outcomes.length)).toEqual([40, 40]);
});

test('a recording made beside history replays without it', async () => {
  const { gate, edit } = await withHistory(3);
  const recording = scratchFolder();
  const { report } = await edit('Smile.', ['--record', recording]);
  expect((await gate.run(['--replay', recording])).report.targets).toEqual(report.targets);
});
