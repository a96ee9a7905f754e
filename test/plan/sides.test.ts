// What each side reads for itself, and what a report says when little or nothing ran.
import { expect, it } from 'vitest';
import { renderComment } from '../../src/index.js';
import {
  BROKEN,
  config,
  GREETING,
  HARMLESS,
  obedient,
  REFUND,
  RULE,
  SEARCH,
  suite,
  supportDesk,
} from '../gate/support-desk.js';
import { createGate, yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';

it('an unchanged suite is still read on each side when a file that it names changed', async () => {
  const tools = [{ ...SEARCH, result: { file: 'answer.txt' } }];
  const cases = [{ ...REFUND, output: { contains: '30 days' } }];
  const gate = await supportDesk({ 'desk.eval.yaml': suite(cases, { tools }), 'answer.txt': 'In 30 days.' });
  gate.write({ 'answer.txt': 'Within 30 days.' });
  expect((await gate.run()).cases.refund?.examChange).toBe('edited');
});

it('and when a folder that it lists gained a file', async () => {
  const gate = await supportDesk({
    'desk.eval.yaml': suite([{ ...GREETING, files: ['inbox'] }]),
    'inbox/a.txt': 'A',
  });
  gate.write({ 'inbox/b.txt': 'B' });
  expect((await gate.run()).cases.greeting?.examChange).toBe('edited');
});

it('and when its entry in the config changed', async () => {
  const listed = (vars: object) => config({ suites: [{ cases: 'desk.eval.yaml', vars }] });
  const gate = await supportDesk({ 'stepgate.yaml': listed({ shop: 'one' }) });
  gate.write({ 'stepgate.yaml': listed({ shop: 'two' }) });
  expect((await gate.run()).cases.greeting?.examChange).toBe('edited');
});

it('a run that loads nothing still scrubs what it was given', async () => {
  const key = 'sk-held-by-this-run-0123';
  const gate = await supportDesk({ 'notes.txt': 'One' });
  gate.write({ 'notes.txt': 'Two' });
  const { report, stdout } = await gate.run(['--model', key], { env: { OPENAI_API_KEY: key } });
  expect([report.verdict, report.targets]).toEqual(['PASS', []]);
  expect(stdout).not.toContain(key);
});

it("every shard counts all of a target's cases", async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': suite([REFUND]), 'more.eval.yaml': suite([GREETING]) });
  gate.write({ 'prompt.md': HARMLESS });
  const notes = new Set<string>();
  for (const index of [1, 2, 3, 4, 5]) {
    for (const note of (await gate.run(['--shard', `${index}/5`])).report.notes) notes.add(note);
  }
  expect([...notes]).toEqual(['prompt.md has 2 cases. A sound suite has 20 to 50.']);
});

it('a wrong time is in the diff of the case that it breaks, and a clock reading is not', async () => {
  const [wanted, wrong] = ['2031-05-04T10:00:00Z', '2031-05-04T22:00:00Z'];
  let ticks = 0;
  const booking = { ...REFUND, steps: { contains: [{ name: 'search_kb', input: { start: wanted } }] } };
  const gate = await supportDesk({ 'desk.eval.yaml': suite([booking]) }, (asked) => {
    if (asked.results.length > 0) return obedient(asked);
    const sent = new Date(Date.UTC(2031, 0, 1, 0, 0, ticks++)).toISOString();
    return call('search_kb', { start: asked.system.includes(RULE) ? wanted : wrong, sent });
  });
  gate.write({ 'prompt.md': BROKEN });
  expect((await gate.run()).cases.refund?.stepDiff).toMatchObject([
    { op: 'changed', changes: [{ key: 'start', base: wanted, head: wrong }] },
  ]);
});

it("does not claim that a user's own agent made no request", async () => {
  const host = { command: 'node agent.cjs' };
  const gate = await supportDesk({
    'desk.eval.yaml': yaml({ target: 'prompt.md', host, cases: [GREETING] }),
    'agent.cjs': 'console.log(JSON.stringify({ output: "Hello", steps: [] }));',
  });
  const { stdout, exitCode } = await gate.command(['run', '--base', 'none']);
  expect(exitCode).toBe(0);
  expect(stdout).toContain('2 trials · no token use reported');
});

it('the comment tells a case that has only a number by its request', async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': suite([{ ...REFUND, name: '7' }]) });
  gate.write({ 'prompt.md': BROKEN });
  expect(await renderComment((await gate.run()).report)).toContain(
    '### `7` (`Can I get a refund?`) regressed',
  );
});

it("an edit to nothing but a skill's named arguments runs its cases", async () => {
  const skill = (names: string) =>
    `---\nname: ship\ndescription: Ships a build.\narguments: [${names}]\n---\nShip $build to $place.\n`;
  const cases = [
    { name: 'ships', input: '/shop:ship 42 staging', output: { contains: 'Ship 42 to staging' } },
  ];
  const gate = await createGate(
    {
      'stepgate.yaml': config(),
      '.claude-plugin/plugin.json': '{"name": "shop"}',
      'skills/ship/SKILL.md': skill('build, place'),
      'skills/ship/ship.eval.yaml': yaml({ target: 'SKILL.md', surface: 'plugin', cases }),
    },
    ({ input }) => input,
  );
  gate.write({ 'skills/ship/SKILL.md': skill('place, build') });
  const { ships } = (await gate.run()).cases;
  expect(ships).toMatchObject({ status: 'regressed', blame: [{ startLine: 4 }] });
});
