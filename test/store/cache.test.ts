import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BROKEN, config, HARMLESS, obedient, PROMPT, supportDesk } from '../gate/support-desk.js';
import { httpReply } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const freshCache = () => ['--cache-dir', scratchFolder()];

test('a re-run asks nothing and cannot turn red into green', async () => {
  let isLucky = false;
  const gate = await supportDesk({}, (asked) => obedient(isLucky ? { ...asked, system: PROMPT } : asked));
  const cache = freshCache();
  gate.write({ 'prompt.md': BROKEN.replace('Be brief.', 'Be terse.').replace('You help', 'Help') });
  const first = await gate.run(cache);
  isLucky = true;
  const second = await gate.run(cache);
  expect([first.report.verdict, second.requests]).toEqual(['FAIL', []]);
  expect(second.report.targets).toEqual(first.report.targets);
  expect(second.report.usage.cachedTrials).toBe(first.report.usage.trials);
  expect((await gate.run([...cache, '--no-cache'])).report.verdict).toBe('PASS');
});

test('a second push reuses the baseline and the control, but confirms with fresh pairs', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ control: true }) });
  const cache = freshCache();
  gate.write({ 'prompt.md': HARMLESS });
  await gate.run(cache);
  gate.write({ 'prompt.md': `${HARMLESS}Smile.\n` });
  expect(new Set((await gate.run(cache)).requests.map(({ system }) => system))).toEqual(
    new Set([`${HARMLESS}Smile.\n`]),
  );

  for (const prompt of [BROKEN, `${BROKEN}Smile.\n`]) {
    gate.write({ 'prompt.md': prompt });
    expect(
      (await gate.run(cache)).requests.filter(({ system }) => system === PROMPT).length,
    ).toBeGreaterThanOrEqual(10);
  }
});

test('errors are not cached, and finished trials are', async () => {
  let isDown = true;
  const gate = await supportDesk({}, (asked) =>
    isDown && asked.input === 'Hello' ? httpReply(400, { error: { message: 'No.' } }) : obedient(asked),
  );
  const cache = freshCache();
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run(cache)).report.verdict).toBe('ERROR');
  isDown = false;
  const { report, requests } = await gate.run(cache);
  expect([report.verdict, new Set(requests.map(({ input }) => input))]).toEqual(['PASS', new Set(['Hello'])]);
});

test.each([
  ['cut short', (text: string) => text.slice(0, 40)],
  [
    'altered',
    (text: string) => text.replaceAll('"passed":false', '"passed":true').replace('"seconds":', '"s":'),
  ],
  ['of another version', (text: string) => text.replace('"version":2', '"version":99')],
])('an entry that is %s is a miss', async (_name, damage) => {
  const gate = await supportDesk();
  const folder = scratchFolder();
  gate.write({ 'prompt.md': BROKEN });
  await gate.run(['--cache-dir', folder]);
  for (const file of readdirSync(folder).map((name) => join(folder, name)))
    writeFileSync(file, damage(readFileSync(file, 'utf8')));
  expect((await gate.run(['--cache-dir', folder])).report).toMatchObject({
    verdict: 'FAIL',
    usage: { cachedTrials: 0 },
  });
});

test('entries expire after a week', async () => {
  const gate = await supportDesk();
  const cache = freshCache();
  gate.write({ 'prompt.md': HARMLESS });
  await gate.run(cache);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * 86_400_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await gate.run(cache)).report.usage).toMatchObject({ trials: 6, cachedTrials: 0 });
});

test('a cache that the head has files in is refused', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS });
  await gate.run(['--cache-dir', 'own']);
  expect((await gate.run(['--cache-dir', 'own'])).requests).toEqual([]);
  gate.write({ 'planted/a.json': '{}', linked: { symlink: scratchFolder() } });
  for (const folder of ['planted', 'linked']) {
    expect((await gate.run(['--cache-dir', folder])).report.reasons[0]).toContain('could plant');
  }
});

test('a recording replays with no endpoint, and a stale one is ERROR', async () => {
  const gate = await supportDesk();
  const cache = freshCache();
  gate.write({ 'prompt.md': BROKEN });
  await gate.run(cache);
  const recorded = await gate.run([...cache, '--record', 'tapes']);
  const offline = { env: { OPENAI_BASE_URL: undefined } };
  const replayed = await gate.run(['--replay', 'tapes'], offline);
  expect([replayed.report.verdict, replayed.report.targets]).toEqual(['FAIL', recorded.report.targets]);

  gate.write({ 'prompt.md': HARMLESS });
  const { report, requests } = await gate.run(['--replay', 'tapes']);
  expect([report.verdict, requests]).toEqual(['ERROR', []]);
  expect(report.reasons[0]).toContain('record again');
});
