import { describe, expect, test } from 'vitest';
import { yaml } from '../../support/cli.js';
import { createAgentGate, HOSTS, skill } from './gate.js';

const TARGETS = {
  'CLAUDE.md': ['claude', 'SAY: claude'],
  'AGENTS.md': ['codex', 'SAY: codex'],
  'prompts/tone.md': ['prompted', 'Say "it" \\ well.\nSAY: {{word}}'],
  '.claude/commands/ship.md': ['shipnow', '---\ndescription: Ships.\n---\nSAY: ship$ARGUMENTS'],
  '.claude/agents/critic.md': ['critical', skill('critic', 'Reviews.', 'SAY: critical')],
};

describe.each(HOSTS)('other targets on the real %s, with a scripted model', (host) => {
  test.each(Object.entries(TARGETS))(
    '%s reaches the model, but not the control',
    async (target, [word, text]) => {
      const item = { name: 'says', input: 'now', vars: { word }, output: { contains: word } };
      const gate = createAgentGate({
        [target]: text ?? '',
        'a.eval.yaml': yaml({ target, host, control: true, cases: [item] }),
      });
      const { outcomes, cases } = await gate.run(['--base', 'none']);
      expect(outcomes).toEqual({ says: 'passed' });
      expect(cases[0]?.control?.passed).toBe(0);
    },
  );

  test("a rendered prompt and host.args reach the program, and the repository's settings do not", async () => {
    const args = { 'claude-code': ['--model', 'other'], codex: ['--enable', 'omit_skill_descriptions'] }[
      host
    ];
    const gate = createAgentGate({
      'render.sh': 'echo SAY: rendered',
      '.agents/skills/tables/SKILL.md': skill('tables', 'Lays out tables.', ''),
      '.claude/settings.json': JSON.stringify({ env: { ANTHROPIC_BASE_URL: 'http://127.0.0.1:9' } }),
      'a.eval.yaml': yaml({
        target: { render: 'sh render.sh' },
        host: { [host]: { args } },
        cases: [{ name: 'says', input: 'now', output: { contains: 'rendered' } }],
      }),
    });
    const { outcomes, requests } = await gate.run(['--base', 'none']);
    expect(outcomes).toEqual({ says: 'passed' });
    if (host === 'codex') expect(requests[0]?.text).toContain('- tables: (file: ');
    else expect(requests[0]?.model).toBe('other');
  });
});
