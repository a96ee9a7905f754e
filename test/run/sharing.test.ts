// The agents and judges here are scripted test doubles.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { config, GREETING, HARMLESS, suite, supportDesk } from '../gate/support-desk.js';
import { agent, BODY, NOTES, STYLE, STYLED, SUITE, skill, skillShelf, WRITES } from '../plan/skill-shelf.js';
import { yaml } from '../support/cli.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { type Asked, call, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const many = (count: number, item: { name: string; input: string }) =>
  Array.from({ length: count }, (_, index) => ({ ...item, name: `${item.name}-${index}` }));

/** Fails on reading the word "poison". */
const reader: Script = (asked) => (asked.results.join().includes('poison') ? 'No.' : agent(asked));

const withJudge =
  (script: Script): Script =>
  (asked) =>
    isJudgeRequest(asked) ? judgeReply(asked, () => 5) : script(asked);

async function warmed(cases: object[], script = reader, files = {}) {
  const gate = await skillShelf(cases, { 'stepgate.yaml': config({ control: true }), ...files }, script);
  const cache = ['--cache-dir', scratchFolder()];
  await gate.run(['--all', ...cache]);
  return { ...gate, cache };
}

const needsSkill: Script = (asked) =>
  asked.system.includes('<name>notes<') || asked.input === 'Use mail' ? reader(asked) : 'No.';

test('with a warm cache, an edited reference costs only the requests that hold it', async () => {
  const gate = await warmed([...many(38, WRITES), ...many(2, STYLED)], needsSkill);
  gate.write({ [STYLE]: 'Be plainer.\n' });
  const { report, requests, statuses } = await gate.run(gate.cache);
  expect([report.verdict, Object.keys(statuses).length]).toEqual(['PASS', 40]);
  expect(requests.map(({ results }) => results[1])).toEqual(Array(4).fill('Be plainer.\n'));

  gate.write({ [STYLE]: 'poison\n' });
  const broken = await gate.run(gate.cache);
  expect([broken.report.verdict, broken.statuses['styled-0']]).toEqual(['FAIL', 'regressed']);
});

test('with no cache, both sides share a trial until their requests part', async () => {
  const gate = await skillShelf([WRITES, STYLED], { 'skills/mail/mail.eval.yaml': null });
  gate.write({ [STYLE]: 'Be plainer.\n' });
  const { requests, cases } = await gate.run(['--no-cache']);
  const sentFor = ({ input }: { input: string }) => requests.filter((asked) => asked.input === input).length;
  // Two looks of two requests. The other case's baseline adds only the request that holds the old file.
  expect([sentFor(WRITES), sentFor(STYLED)]).toEqual([4, 7]);
  expect([cases.writes?.base, cases.writes?.head]).toEqual(Array(2).fill({ passed: 2, trials: 2 }));
});

test('a case that did not read the file at its first look gets another', async () => {
  let looks = 0;
  const gate = await skillShelf([STYLED], {}, (asked) =>
    asked.input === STYLED.input && asked.results.length === 1 && looks++ === 0 ? 'Done.' : reader(asked),
  );
  gate.write({ [STYLE]: 'poison\n' });
  expect((await gate.run(['--no-cache'])).statuses.styled).toBe('regressed');
});

test('the pairs that prove a regression share no request', async () => {
  const gate = await skillShelf(
    [STYLED],
    {
      'stepgate.yaml': config({ budget: { blame_trials_per_run: 0 } }),
      'skills/mail/mail.eval.yaml': null,
    },
    reader,
  );
  gate.write({ [STYLE]: 'poison\n' });
  const { requests, cases } = await gate.run(['--no-cache']);
  const { base, head } = cases.styled!.trials;
  const openings = requests.filter(({ results }) => results.length === 0);
  // A proof takes five pairs or more. Were they shared, one opening would serve both trials of each.
  expect(openings.length).toBeGreaterThanOrEqual(Math.max(base.length, head.length) + 5);
});

test('an edited deterministic check takes no request, even beside a judged one', async () => {
  const judged = { ...WRITES, assertions: ['It is done.'] };
  const gate = await warmed([judged, STYLED], withJudge(needsSkill));
  gate.write({ [SUITE]: yaml({ cases: [{ ...judged, output: { contains: 'Done.' } }, STYLED] }) });
  const { report, requests, statuses } = await gate.run(gate.cache);
  expect([report.verdict, statuses, requests]).toEqual(['PASS', { writes: 'passed' }, []]);
  expect(report.usage.cachedTrials).toBe(report.usage.trials);
});

test.each([
  ['statement', { [SUITE]: yaml({ cases: [{ ...WRITES, assertions: ['It is finished.'] }] }) }],
  ['judge', { 'stepgate.yaml': config({ control: true, judge: 'other' }) }],
])('an edited %s asks only the judge', async (_name, edit) => {
  const gate = await warmed([{ ...WRITES, assertions: ['It is done.'] }], withJudge(needsSkill));
  gate.write(edit);
  const { requests } = await gate.run(gate.cache);
  expect([requests.length > 0, requests.every(isJudgeRequest)]).toEqual([true, true]);
});

test('a host that calls its own model runs once for both forms of an edited check', async () => {
  const log = join(scratchFolder(), 'runs');
  const hosted = (output: object) =>
    suite([{ ...GREETING, output }], { host: { command: 'node agent.cjs' } });
  const gate = await supportDesk({
    'agent.cjs': `require('fs').appendFileSync(${JSON.stringify(log)}, 'x'); console.log('{"output": "Hello", "steps": []}');`,
    'desk.eval.yaml': hosted({ contains: 'Hell' }),
  });
  gate.write({ 'desk.eval.yaml': hosted({ contains: 'Hello' }) });
  const { report } = await gate.run(['--no-cache']);
  expect([report.verdict, readFileSync(log, 'utf8').length]).toEqual(['PASS', report.usage.trials / 2]);
});

test('a cached trace with unread steps does not serve a check that is added on the steps', async () => {
  const hosted = (item: object) => suite([item], { host: { command: 'node agent.cjs' } });
  const gate = await supportDesk({
    'agent.cjs': `console.log('{"output": "Hello", "steps": [], "tool_calls": [{"name": "refund"}]}');`,
    'desk.eval.yaml': hosted(GREETING),
  });
  const cache = ['--cache-dir', scratchFolder()];
  expect((await gate.run(['--all', ...cache])).report.verdict).toBe('PASS');
  gate.write({ 'desk.eval.yaml': hosted({ ...GREETING, steps: { not_contains: ['refund'] } }) });
  const { report, cases } = await gate.run(cache);
  expect([report.verdict, cases.greeting?.base?.trials]).toEqual(['ERROR', 0]);
});

test('a reply that scrubbing would alter is not stored, and its trial is run afresh', async () => {
  const secret = 'jane.roe@mail-host.net';
  const gate = await supportDesk({ 'desk.eval.yaml': suite([GREETING]) }, () => `Hello ${secret}`);
  const folder = scratchFolder();
  await gate.run(['--all', '--cache-dir', folder]);
  const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect([stored.join().includes('Hello'), stored.join().includes(secret)]).toEqual([true, false]);

  gate.write({ 'desk.eval.yaml': suite([{ ...GREETING, output: { contains: secret } }]) });
  const { statuses, requests } = await gate.run(['--cache-dir', folder]);
  expect([statuses, requests.length]).toEqual([{ greeting: 'passed' }, 2]);
});

test('a judge that gave no usable reply is asked again by the next run', async () => {
  let isMended = false;
  const gate = await supportDesk(
    { 'desk.eval.yaml': suite([{ ...GREETING, assertions: ['It greets.'] }]) },
    (asked) => {
      if (!isJudgeRequest(asked)) return 'Hello';
      return isMended ? judgeReply(asked, () => 5) : 'Hmm';
    },
  );
  const cache = ['--cache-dir', scratchFolder()];
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run(cache)).report.verdict).toBe('ERROR');
  isMended = true;
  expect((await gate.run(cache)).report.verdict).toBe('PASS');
});

const FILES = ['a.md', 'b.md', 'c.md'];
const texts = fc.constantFrom(null, 'Plain.', 'Kind.', 'poison', ...FILES.map((name) => `See ${name}`));
const skills = fc.record({
  body: fc.constantFrom(BODY, BODY, BODY, 'Be kind.\n', 'poison\n'),
  files: fc.tuple(texts, texts, texts),
});

/** Reads the file that it is asked for and any that it is sent on to. It fails on poison, or a missing file. */
const follower: Script = ({ input, results }: Asked) => {
  if (results.length === 0) return call('activate_skill', { name: 'notes' });
  const last = results.at(-1) as string;
  const path = (results.length === 1 ? /read (\S+)/.exec(input) : /^See (\S+)/.exec(last))?.[1];
  if (path && results.length < 4) return call('read_file', { path });
  return /poison|^Error/m.test(results.join('\n')) ? 'No.' : 'Done.';
};

test('sharing trials changes no verdict for a deterministic agent', async () => {
  const cases = [WRITES, ...FILES.map((name) => ({ ...WRITES, name, input: `Use notes and read ${name}` }))];
  const filesOf = ({ body, files }: { body: string; files: (string | null)[] }, fields = {}) => ({
    [NOTES]: skill('notes', body, fields),
    ...Object.fromEntries(FILES.map((name, index) => [`skills/notes/${name}`, files[index] ?? null])),
  });
  const policy = config({
    gate: { unseen: 'ignore', already_failing: 'flag' },
    budget: { blame_trials_per_run: 0 },
  });
  let saved = 0;
  const law = fc.asyncProperty(skills, skills, fc.boolean(), async (base, edit, keepsBody) => {
    const head = { ...edit, body: keepsBody ? base.body : edit.body };
    fc.pre(JSON.stringify(head) !== JSON.stringify(base));
    const files = { ...filesOf(base), 'stepgate.yaml': policy, 'skills/mail/mail.eval.yaml': null };
    const gate = await skillShelf(cases, files, follower);
    const cache = ['--cache-dir', scratchFolder()];
    await gate.run(['--all', ...cache]);
    // The agent ignores the description, which is in every request, so with another the sides share nothing.
    gate.write(filesOf(head, { description: 'Handles notes well.' }));
    const apart = await gate.run(['--no-cache']);
    gate.write(filesOf(head));
    for (const flags of [['--no-cache'], cache]) {
      const shared = await gate.run(flags);
      expect([shared.report.verdict, shared.statuses]).toEqual([apart.report.verdict, apart.statuses]);
      saved += apart.requests.length - shared.requests.length;
    }
  });
  await fc.assert(law, { seed: 15, numRuns: 12, endOnFailure: true });
  expect(saved).toBeGreaterThan(0);
}, 120_000);
