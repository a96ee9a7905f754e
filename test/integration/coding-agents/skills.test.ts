import { describe, expect, test } from 'vitest';
import { yaml } from '../../support/cli.js';
import { createAgentGate, DUMMY_KEY, HOSTS, skill } from './gate.js';

const SKILL = 'skills/notes/SKILL.md';
const DESCRIPTION = 'Writes release notes.';
const BODY = 'SAY: drafted\nRUN: echo printed $PWD $HOME $TMPDIR';
const ASKS = { name: 'asks', input: 'Help me with release notes.', should_trigger: true };

describe.each(HOSTS)('a skill on the real %s, with a scripted model', (host) => {
  const gateWith = (suite: object, files = {}) =>
    createAgentGate({
      [SKILL]: skill('notes', DESCRIPTION, BODY),
      'skills/tables/SKILL.md': skill('tables', 'Lays out tables.', 'SAY: tabled'),
      'notes.eval.yaml': yaml({ target: SKILL, host, ...suite }),
      ...files,
    });

  test('a harmless edit passes, and scratch paths are no step change', async () => {
    const output = { contains: 'drafted printed /workspace ~ /tmp' };
    const gate = gateWith({ cases: [{ ...ASKS, output }] });
    gate.write({ [SKILL]: skill('notes', `${DESCRIPTION} Keeps them short.`, BODY) });
    const { exitCode, report, outcomes, cases, requests } = await gate.run();
    expect(outcomes).toEqual({ asks: 'passed' });
    expect([exitCode, report.verdict, cases[0]?.stepsChanged]).toEqual([0, 'PASS', false]);
    expect(requests.some(({ text }) => text.includes('Keeps them short.'))).toBe(true);
    for (const { text, model, key } of requests) {
      expect([model, key]).toEqual(['scripted', expect.stringContaining(DUMMY_KEY)]);
      expect(text).toContain('tables: Lays out tables.');
    }
  });

  test('a skill that no request can trigger is invoked by name', async () => {
    const hidden = skill('notes', `${DESCRIPTION}\ndisable-model-invocation: true`, 'SAY: drafted');
    const cases = [{ name: 'asks', input: 'For version 2.', output: { contains: 'drafted' } }];
    const gate = gateWith({ cases }, { [SKILL]: hidden });
    expect((await gate.run(['--base', 'none'])).outcomes).toEqual({ asks: 'passed' });
  });

  test('a description that no longer fires is FAIL', async () => {
    const gate = gateWith({ cases: [ASKS] });
    gate.write({ [SKILL]: skill('notes', 'Helps with documents.', BODY) });
    const { exitCode, report, outcomes, cases } = await gate.run();
    expect(outcomes.asks).toMatch(/^regressed Expected skill 'notes' to be activated/);
    expect([exitCode, report.verdict, cases[0]?.head?.passed]).toEqual([1, 'FAIL', 0]);
  });

  test("no trial can read the cases, nor the control the target, and verify has the repository's files", async () => {
    const search =
      'RUN: echo printed $(grep -Rs -e "EXAM[-]ONLY" -e "SKILL[-]ONLY" . ~/.claude/skills ~/.agents)';
    const item = {
      ...ASKS,
      input: `${ASKS.input}\n${search}`,
      output: { contains: 'SKILL-ONLY' },
      verify: 'sh skills/notes/evals/check.sh',
    };
    const gate = gateWith(
      { description: 'EXAM-ONLY', control: true, cases: [item] },
      {
        'skills/notes/style.md': 'SKILL-ONLY',
        'skills/notes/evals/check.sh': 'true EXAM-ONLY',
        'skills/tables/SKILL.md': skill('tables', 'Lays out tables.', 'See [this](../notes/style.md).'),
        '.claude/skills/notes': { symlink: '../../skills/notes' },
        '.agents/skills/notes/SKILL.md': skill('notes', DESCRIPTION, 'SKILL-ONLY'),
      },
    );
    const { outcomes, cases, requests } = await gate.run(['--base', 'none']);
    expect(outcomes).toEqual({ asks: 'passed' });
    expect(cases[0]?.control?.passed).toBe(0);
    const ofControl = requests.filter(({ text }) => !text.includes(DESCRIPTION));
    expect(ofControl.length).toBeGreaterThan(0);
    expect(ofControl.filter(({ text }) => text.includes('SKILL-ONLY'))).toEqual([]);
    expect(requests.filter(({ text }) => text.includes('EXAM-ONLY'))).toEqual([]);
  });

  test('turns share a session and a workspace, and each token counts once', async () => {
    const turns = [
      { input: 'SAY: first\nRUN: echo kept > note.txt' },
      { input: 'RUN: echo printed $(cat note.txt)', output: { contains: 'first printed kept' } },
    ];
    const gate = gateWith({
      cases: [{ name: 'two', turns, should_trigger: false, verify: 'test -f note.txt' }],
    });
    const { outcomes, report, requests } = await gate.run(['--base', 'none']);
    expect(outcomes).toEqual({ two: 'passed' });
    expect(report.usage.inputTokens).toBe(requests.length * 100);
    expect(report.usage.requests).toBe(host === 'codex' ? 0 : requests.length);
  });

  test('the plugin surface works by choice and by name, and the slash surface runs the wrapper', async () => {
    const output = { contains: 'drafted' };
    const byName = { name: 'by-name', input: '/kit:notes now', should_trigger: true, output };
    const slash = {
      name: 'slash',
      input: 'now',
      should_trigger: true,
      output: { regex: 'wrappednow.*drafted|drafted.*wrappednow' },
    };
    const gate = gateWith(
      { surface: 'plugin', cases: [{ ...ASKS, output }, byName] },
      {
        '.claude-plugin/plugin.json': '{"name": "kit"}',
        'commands/notes.md': 'SAY: wrapped$ARGUMENTS\nFollow @skills/notes/SKILL.md',
        'slash.eval.yaml': yaml({ target: SKILL, host, surface: 'slash', cases: [slash] }),
      },
    );
    const { outcomes, requests } = await gate.run(['--base', 'none']);
    expect(outcomes).toEqual({ asks: 'passed', 'by-name': 'passed', slash: 'passed' });
    expect(requests.some(({ text }) => text.includes('- kit:notes: '))).toBe(host === 'claude-code');
  });

  test.each([
    [401, /did not let .* in/],
    [404, /did not find its model/],
    [400, /reported a failure.*Scripted refusal/],
  ])('status %i is ERROR and no failed trial', async (status, message) => {
    const { exitCode, report, stdout } = await gateWith({ cases: [ASKS] }).run(['--base', 'none'], status);
    expect([exitCode, report.verdict]).toEqual([2, 'ERROR']);
    expect(stdout).toMatch(message);
  });
});
