import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BROKEN, config, HARMLESS, RULE, SEARCH, suite, supportDesk } from '../gate/support-desk.js';
import { jumble, MADE_UP_SECRETS, PERSONAL_DATA } from '../support/made-up-secrets.js';
import { call, httpReply, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { placeholder } from './scrub.js';

const API_KEY = jumble('held', 20, 'abcdefghijklmnopqrstuvwxyz');
const SAMPLES = [...MADE_UP_SECRETS, ...PERSONAL_DATA];
const HELD = [API_KEY, btoa(API_KEY)];
const EVERYTHING = [...SAMPLES.map(({ text }) => text), ...HELD].join('\nand\n');
const VALUES = [...SAMPLES.map(({ value }) => value), ...HELD];
const env = { OPENAI_API_KEY: API_KEY };

/** The pieces also catch a value that was cut short, or escaped for Markdown. */
const leaksIn = (text: string) =>
  VALUES.filter((value) => text.includes(value.slice(-10)) || text.includes(value.slice(-18).slice(0, 10)));

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((item) => item.isFile());
  return names.map((item) => readFileSync(join(item.parentPath, item.name), 'utf8'));
}

test('nothing planted is written or printed, and checks still grade the raw values', async () => {
  const script: Script = ({ system, input, results }) => {
    if (input === 'Crash') return httpReply(400, { error: { message: EVERYTHING } });
    if (results.length > 0) return system.includes(RULE) ? `Found ${EVERYTHING}` : `Lost ${EVERYTHING}`;
    const query = system.includes(RULE) ? 'refund' : EVERYTHING;
    return { calls: ['search_kb', 'broken'].map((name) => ({ name, input: { query, all: EVERYTHING } })) };
  };
  const raw = SAMPLES.map(({ text }) => text);
  const step = { name: 'search_kb', input: { all: { contains: raw } }, result: { contains: raw } };
  const cases = [
    { name: 'raw', input: 'Go', output: { contains: VALUES }, steps: { contains: [step] } },
    { name: 'regresses', input: 'Go', output: { contains: 'Found' } },
    { name: 'crashes', input: 'Crash', output: { contains: 'Found' } },
  ];
  const tools = [
    { ...SEARCH, result: EVERYTHING },
    { name: 'broken', description: 'Fails.', results: [{ error: EVERYTHING }] },
  ];
  const gate = await supportDesk({ 'desk.eval.yaml': suite(cases, { tools }) }, script);
  gate.write({ 'prompt.md': BROKEN });
  const [out, cache, recording] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const flags = ['--out', out, '--cache-dir', cache, '--record', recording];

  const fresh = await gate.run(flags, { env });
  const written = [out, cache, recording].map(filesIn);
  const cached = await gate.command(['run', ...flags], { env });

  expect(fresh.statuses).toEqual({ raw: 'passed', regresses: 'regressed', crashes: 'error' });
  expect(leaksIn(EVERYTHING)).toEqual(VALUES);
  for (const files of written) expect(files.join()).toContain('{redacted-secret-');
  const printed = [fresh.stdout, fresh.stderr, cached.stdout, cached.stderr];
  expect(leaksIn([...written.flat(), ...filesIn(out), ...printed].join('\n'))).toEqual([]);
});

test('a step diff tells a changed address from an unchanged one', async () => {
  const script: Script = ({ system, results }) => {
    const to = system.includes(RULE) ? 'first@example.org' : 'second@example.org';
    return results.length > 0 ? 'Sent.' : call('search_kb', { to, copy: 'same@example.org' });
  };
  const cases = [{ name: 'mail', input: 'Send it', steps: { contains: ['search_kb'] } }];
  const gate = await supportDesk({ 'desk.eval.yaml': suite(cases) }, script);
  const flags = ['--cache-dir', scratchFolder()];

  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run(flags)).cases.mail?.stepsChanged).toBe(false);

  gate.write({ 'prompt.md': BROKEN });
  const address = expect.stringMatching(placeholder('email'));
  expect((await gate.run(flags)).cases.mail?.stepDiff).toMatchObject([
    { op: 'changed', changes: [{ key: 'to', base: address, head: address }] },
  ]);
});

test.each(['\\d+', '[A-Z]{4}', '[a-z]+'])(
  'the pattern %s leaves the verdict and its files whole',
  async (pattern) => {
    const gate = await supportDesk({ 'stepgate.yaml': config({ scrub: { patterns: [pattern] } }) });
    gate.write({ 'prompt.md': BROKEN });
    const { exitCode, report } = await gate.run(['--out', scratchFolder()]);
    expect(exitCode).toBe(1);
    expect(report).toMatchObject({ verdict: 'FAIL', base: gate.git('rev-parse', 'main') });
    expect(Date.parse(report.createdAt)).toBeGreaterThan(0);
    expect(report.targets[0]?.cases).toMatchObject([
      { status: 'regressed', stepDiff: [{ op: 'removed' }] },
      { status: 'passed' },
    ]);
  },
);

test('when scrubbing fails, only the error is published', async () => {
  const files = { 'stepgate.yaml': config({ scrub: { patterns: ['(?=a)(a+)+$'] } }) };
  const gate = await supportDesk(files, () => `private words ${'a'.repeat(60)}!`);
  gate.write({ 'prompt.md': HARMLESS });
  const folder = scratchFolder();
  const result = await gate.run(['--out', join(folder, 'out'), '--cache-dir', join(folder, 'cache')]);
  expect(result.exitCode).toBe(2);
  expect(result.report.reasons).toEqual([expect.stringContaining('Pattern 1 of scrub.patterns')]);
  expect([result.stdout, result.stderr, ...filesIn(folder)].join()).not.toContain('private words');
});
