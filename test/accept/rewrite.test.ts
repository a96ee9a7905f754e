import { expect, test } from 'vitest';
import { scratchFolder } from '../support/repository.js';
import { caseWith, desk, HEADER, type Plan } from './desk.js';

const NOISE = { id: '3f2b8c1e-9d4a-4b7e-8a21-5c6d7e8f9a0b', at: '2026-01-02T10:00:00Z', note: 'try $n' };
const MAIL = 'dana.whitfield@fastmail.com';

test.each<[string, string, Plan, Plan, string]>([
  [
    'a new tool, without its noise',
    'steps:\n  contains: [ search,  "read" ]  # both\n  not_contains: refund',
    ['search', 'read'],
    [['lookup', { topic: 'refunds', ...NOISE }], 'read'],
    'steps:\n  contains: [ {name: lookup, input: {topic: refunds}},  "read" ]  # both\n  not_contains: refund',
  ],
  [
    'one argument, in its own quotes, beside a scrubbed one that holds',
    `steps:\n  contains:\n    - name: search\n      input:\n        q: 'old' # why\n        to: ${MAIL}\n        n: {min: 1}`,
    [['search', { q: 'old', to: MAIL, n: 2 }]],
    [['search', { q: "it's new", to: MAIL, n: 3 }]],
    `steps:\n  contains:\n    - name: search\n      input:\n        q: 'it''s new' # why\n        to: ${MAIL}\n        n: {min: 1}`,
  ],
  [
    'a renamed argument',
    'steps: {contains: {name: search, input: {q: x}}}',
    [['search', { q: 'x', lang: 'en' }]],
    [['search', { query: 'x', lang: 'en' }]],
    'steps: {contains: {name: search, input: {query: x}}}',
  ],
  [
    'a step that is gone, whose comment stays',
    'steps:\n  contains_ordered:\n  - search # first\n  - read\noutput: {contains: Made}',
    ['search', 'read'],
    ['read'],
    'steps:\n  contains_ordered:\n  # first\n  - read\noutput: {contains: Made}',
  ],
  [
    'a new order',
    'steps: {contains_ordered: [search, read]}',
    ['search', 'read'],
    ['read', 'search'],
    'steps: {contains_ordered: [read, search]}',
  ],
  [
    'more steps under equals',
    'steps:\n  equals:\n    - read\n  ignore: refund',
    ['read'],
    ['search', 'refund', 'read', ['lookup', { n: 7 }]],
    'steps:\n  equals:\n    - search\n    - read\n    - name: lookup\n      input:\n        n: 7\n  ignore: refund',
  ],
  [
    'a count',
    'steps: {contains: [{name: read, times: 1}]}',
    ['read'],
    ['read', 'read'],
    'steps: {contains: [{name: read, times: 2}]}',
  ],
  [
    'an argument that now varies, by the conditions that still hold',
    'steps: {contains: {name: read, input: {q: {contains: page, regex: one}, n: 1}}}',
    [['read', { q: 'page one', n: 1 }]],
    [['read', { q: 'page $n', n: 'x$n' }]],
    'steps: {contains: {name: read, input: {q: {contains: page}}}}',
  ],
  [
    'a further argument of an exact step',
    'steps: {contains: {name: read, exact: true, input: {q: x}}}',
    [['read', { q: 'x' }]],
    [['read', { q: 'x', lang: 'en', page: null }]],
    'steps: {contains: {name: read, exact: true, input: {q: x, lang: en}}}',
  ],
  ['no call at all', 'steps:\n  contains: [search]', ['search'], [], 'steps:\n  equals: []'],
])('accept records %s', async (_what, before, base, head, after) => {
  const gate = await desk({ 'a.eval.yaml': caseWith(before) }, base, head);
  const { exitCode, stdout } = await gate.accept();
  expect([exitCode, gate.text()], stdout).toEqual([0, caseWith(after)]);
  expect(stdout).not.toContain(MAIL);
  const { report, statuses } = await gate.run();
  expect([report.verdict, statuses.a]).toEqual(['FLAG', 'expectation_changed']);
});

test('after a run it is free, shows the diff, and a second time does nothing', async () => {
  const gate = await desk({ 'a.eval.yaml': caseWith('steps: {contains: search}') }, ['search'], ['lookup']);
  expect((await gate.run()).report.verdict).toBe('FAIL');
  const requests = gate.model.requests.length;
  const { stdout } = await gate.accept();
  expect(gate.model.requests.length).toBe(requests);
  expect(stdout).toMatch(/^--- a\/a\.eval\.yaml\n\+\+\+ b\/a\.eval\.yaml\n@@/);
  expect(stdout).toContain('\n-    steps: {contains: search}\n+    steps: {contains: lookup}\n');
  expect(stdout).toContain("no longer ask for the call to 'search'");
  expect(await gate.accept()).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^Nothing to accept/),
  });
});

test("--case narrows it, and a turn's checks are rewritten in the turn", async () => {
  const suite = (tool: string) => `${HEADER}cases:
  - name: a
    turns:
      - {input: Hello, steps: {equals: []}}
      - {input: Help me., steps: {contains: [${tool}]}}
  - {name: b, input: Help., steps: {contains: [search]}}
`;
  const gate = await desk({ 'a.eval.yaml': suite('search') }, ['search'], ['lookup']);
  expect([(await gate.accept('--case', 'a')).exitCode, gate.text()]).toEqual([0, suite('lookup')]);
});

test.each<[string, (text: string) => Buffer]>([
  ['CRLF and a BOM', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['no last line break', (text) => Buffer.from(text.trimEnd())],
])('a file with %s stays so', async (_what, save) => {
  const before = '# café\nsteps:\n  equals:\n    - search';
  const gate = await desk({ 'a.eval.yaml': save(caseWith(before)) }, ['search'], ['search', 'read']);
  await gate.accept();
  expect(gate.bytes()).toEqual(save(caseWith(`${before}\n    - read`)));
});

const SEARCHES = caseWith('steps: {contains: search}');

test.each<[string, string | Buffer, Plan, RegExp]>([
  [
    'a ban',
    caseWith('steps: {contains: search, not_contains: refund}'),
    ['refund'],
    /breaks a ban on 'refund'/,
  ],
  [
    'a call outside only',
    caseWith('steps: {only: search}'),
    ['refund'],
    /ban on the calls that "only" does not/,
  ],
  [
    'an unsteady argument of an exact step',
    caseWith('steps: {contains: {name: search, exact: true, input: {q: {regex: .}}}}'),
    [['search', { q: 'x', note: 'try $n' }]],
    /the argument 'note', which "exact" forbids/,
  ],
  ['a count of none', caseWith('steps: {contains: {name: refund, times: 0}}'), ['refund'], /breaks a ban/],
  [
    'an output check',
    caseWith('steps: {contains: search}\noutput: Made 1 calls.'),
    [],
    /misses ".*Made 1 calls/,
  ],
  ['an unsteady step', SEARCHES, ['?search'], /not steady/],
  ['unsteady other steps', SEARCHES, ['?lookup'], /not steady/],
  [
    'a scrubbed value',
    caseWith('steps: {contains: {name: search, input: {q: x}}}'),
    [['search', { q: MAIL }]],
    /was scrubbed/,
  ],
  ['a critical case', caseWith('critical: true\nsteps: {contains: search}'), ['lookup'], /is critical/],
  [
    'an anchor and its alias',
    `${caseWith('steps: &s {contains: search}')}  - {name: b, input: Help., steps: *s}\n`,
    ['lookup'],
    /a \(.*anchor or alias.*\n.*b \(.*anchor or alias/,
  ],
  ['a code page', Buffer.from(`# café\n${SEARCHES}`, 'latin1'), ['lookup'], /Save it as UTF-8/],
  ['a case that never passed', caseWith('steps: {contains: read}'), ['lookup'], /did not regress/],
])('accept refuses %s', async (_what, suite, head, why) => {
  const gate = await desk({ 'a.eval.yaml': suite }, [['search', { q: 'x' }]], head);
  const { exitCode, stdout } = await gate.accept();
  expect(stdout).toMatch(why);
  expect([exitCode, gate.git('status', '--short')]).toEqual([1, 'M prompt.md']);
});

test('what is safe is written, although another case is refused', async () => {
  const banned = '  - {name: b, input: Help., steps: {not_contains: lookup}}\n';
  const gate = await desk({ 'a.eval.yaml': SEARCHES + banned }, ['search'], ['lookup']);
  const { exitCode, stdout } = await gate.accept();
  expect([exitCode, gate.text()]).toEqual([1, caseWith('steps: {contains: lookup}') + banned]);
  expect(stdout).toContain('Accepted 1 case, and left 1.');
});

test.each([[[]], [['--known-failing', 'why']]])(
  'a file that is saved during the run is left alone by %j',
  async (args) => {
    const gate = await desk({ 'a.eval.yaml': SEARCHES }, ['search'], ['lookup']);
    gate.hooks.onRequest = () => gate.write({ 'a.eval.yaml': `# mine\n${SEARCHES}` });
    const { exitCode, stdout } = await gate.accept(...args);
    expect([exitCode, gate.text()]).toEqual([1, `# mine\n${SEARCHES}`]);
    expect(stdout).toContain('a.eval.yaml changed while stepgate ran');
  },
);

test('a symlink inside the repository stays one', async () => {
  const gate = await desk(
    { 'cases.txt': SEARCHES, 'a.eval.yaml': { symlink: 'cases.txt' } },
    ['search'],
    ['lookup'],
  );
  await gate.accept();
  expect(gate.git('diff', '--name-only')).toBe('cases.txt\nprompt.md');
});

test('another head, an empty reason and a run that cannot be evaluated exit 2', async () => {
  const gate = await desk({ 'a.eval.yaml': SEARCHES }, ['search'], ['lookup']);
  expect(await gate.accept('--head', 'HEAD')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('differs from HEAD'),
  });
  expect((await gate.accept('--known-failing', ' ')).exitCode).toBe(2);
  expect(await gate.accept('--case', 'z')).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('No case'),
  });
  expect([gate.text(), gate.model.requests]).toEqual([SEARCHES, []]);
});

test('a recording is enough, with no endpoint', async () => {
  const gate = await desk({ 'a.eval.yaml': SEARCHES }, ['search'], ['lookup']);
  const recording = scratchFolder();
  await gate.run('--record', recording);
  const { exitCode } = await gate.command(['accept', '--replay', recording], {
    env: { OPENAI_BASE_URL: undefined },
  });
  expect([exitCode, gate.text()]).toEqual([0, caseWith('steps: {contains: lookup}')]);
});
