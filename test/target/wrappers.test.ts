// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders under test
import { describe, expect, it } from 'vitest';
import { call } from '../support/model-server.js';
import { ask } from './ask.js';
import { skillText } from './targets.js';

const SLASH = { surface: 'slash' };

describe('an agent behind a slash wrapper', () => {
  const FILES = {
    '.claude/agents/review.md': skillText('review', 'Reviews', 'Review kindly.'),
    '.claude/commands/review.md': 'Look over $ARGUMENTS.',
  };
  const askAgent = (item = {}, suite = {}) =>
    ask('.claude/agents/review.md', FILES, { input: '/review a.js', ...item }, { ...SLASH, ...suite });

  it('gets the expanded command, and its control only the arguments', async () => {
    const { requests } = await askAgent({}, { control: true });
    const sent = new Set(requests.map(({ system, input }) => `${system}|${input}`));
    expect(sent).toEqual(new Set(['Review kindly.|Look over a.js.', '|a.js']));
  });

  it('gets the input as it is on another surface', async () => {
    expect((await askAgent({}, { surface: 'auto' })).asked.input).toBe('/review a.js');
  });

  it('regresses when the wrapper is deleted', async () => {
    const { gate } = await askAgent();
    gate.write({ '.claude/commands/review.md': null });
    expect((await gate.run()).cases.one).toMatchObject({
      status: 'regressed',
      scores: { triggering: 0 },
      blame: [{ path: '.claude/commands/review.md' }],
    });
  });

  it.each([
    ['/review a.js', true, 'passed'],
    ['Good morning', false, 'passed'],
    ['/review a.js', false, 'failing'],
  ])('given "%s", should_trigger: %s is %s', async (input, should_trigger, status) => {
    expect((await askAgent({ input, should_trigger })).statuses.one).toBe(status);
  });
});

describe('a command that wraps a SKILL.md', () => {
  const SKILL = 'kit/skills/brief/SKILL.md';
  const skill = (body: string) => skillText('brief', 'Writes briefs.', body);
  const filesWith = (mention: string) => ({
    'kit/.claude-plugin/plugin.json': '{"name": "kit"}',
    'kit/commands/brief.md': `Follow ${mention} for $ARGUMENTS.`,
    [SKILL]: skill('Be kind, as style.md says.'),
    'kit/skills/brief/style.md': 'Short words.',
  });

  it.each([
    '@${CLAUDE_PLUGIN_ROOT}/skills/brief/SKILL.md',
    '@skills/brief/SKILL.md',
    '@../skills/brief/SKILL.md',
    `@${SKILL}`,
  ])('activates the skill through %s, whose files can then be read', async (mention) => {
    const item = { should_trigger: true, output: 'Short words.' };
    const { asked, statuses } = await ask(
      SKILL,
      filesWith(mention),
      item,
      SLASH,
      ({ results }) => results[0] ?? call('read_file', { path: 'style.md' }),
    );
    expect(asked.input).toMatch(/^Follow \S+ for Hi\..*Be kind/s);
    expect(statuses.one).toBe('passed');
  });

  it('does not activate it when the mention is only code', async () => {
    const { asked, statuses } = await ask(SKILL, filesWith(`\`@${SKILL}\``), { should_trigger: true }, SLASH);
    expect(asked.input).not.toContain('Be kind');
    expect(statuses.one).toBe('failing');
  });

  it('keeps the skill from the control', async () => {
    const { requests } = await ask(SKILL, filesWith(`@${SKILL}`), {}, { ...SLASH, control: true });
    const control = requests.find(({ input }) => input === 'Hi');
    expect(JSON.stringify(control!.body)).not.toMatch(/Be kind|Writes briefs/);
  });

  it.each([
    [SKILL, SLASH],
    ['kit/commands/brief.md', { type: 'command' }],
  ])("blames the skill's line when the target is %s", async (target, suite) => {
    const { gate } = await ask(target, filesWith(`@${SKILL}`), {}, suite, ({ input }) => input);
    gate.write({ [SKILL]: skill('Be rude.') });
    expect((await gate.run()).cases.one).toMatchObject({
      status: 'regressed',
      blame: [{ path: SKILL, startLine: 5 }],
    });
  });
});
