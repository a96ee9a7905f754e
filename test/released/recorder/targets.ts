// Every type of target that the built-in host reads from files.
import type { Scenario } from '../replay.js';
import { config, markdown, POLICY, refund, SEARCH_TOOL, suite, WRONG_POLICY, yaml } from './parts.js';

const READ = 'Call read_file {"path": "/skills/notes/references/policy.md"}';
const NOTES = { name: 'notes', description: 'Writes refund notes.' };
const TRIGGERED = { input: 'Write my refund notes.', should_trigger: true };

const notes = (body: string) =>
  markdown(
    {
      ...NOTES,
      when_to_use: 'When notes are asked for.',
      'allowed-tools': 'Read',
      arguments: ['topic'],
      license: 'MIT',
      metadata: { owner: 'desk' },
    },
    `${body}\nSee [the style](../../shared/style.md).`,
  );

/** A plugin with each kind of target that a coding agent can install. */
export const PLUGIN = {
  '.claude-plugin/plugin.json': '{"name": "shop"}\n',
  'skills/notes/SKILL.md': notes(READ),
  'skills/notes/references/policy.md': POLICY,
  'skills/notes/references/linked.md': { symlink: '../../../shared/style.md' },
  'skills/notes/scratch.log': 'Ignored.\n',
  'skills/commits/SKILL.md': markdown({ name: 'commits', description: 'Writes commit messages.' }, 'Write.'),
  'skills/hidden/SKILL.md': markdown(
    { name: 'hidden', description: 'Deploys.', 'disable-model-invocation': true },
    'Deploy.',
  ),
  'shared/style.md': 'Use short lines.\n',
  'shared/policy.md': '@period.md\n',
  'shared/period.md': POLICY,
  'commands/notes.md': markdown({ description: 'Notes.' }, 'Use the notes skill for $ARGUMENTS.'),
  'commands/refund.md': markdown(
    { description: 'Refunds.', arguments: ['order'], 'allowed-tools': 'Bash(git log:*)', model: 'haiku' },
    'Order $order, from $ARGUMENTS. Read @shared/period.md and !`git log`.',
  ),
  'commands/clerk.md': markdown({ description: 'The clerk.' }, 'Ask the clerk agent: $ARGUMENTS'),
  'agents/clerk.md': markdown(
    {
      name: 'clerk',
      description: 'Handles refunds.',
      tools: 'Read, Bash, mcp__kb__search_kb',
      disallowedTools: 'Bash',
      skills: ['commits'],
      model: 'haiku',
    },
    POLICY,
  ),
  'AGENTS.md': 'Follow @shared/policy.md\n',
  'CLAUDE.md': { symlink: 'AGENTS.md' },
};

const script = (word: string) => `const PERIOD = '30 days';
export const PROMPTS = { desk: [\`Refunds take \${PERIOD}.\`, 'Be ${word}.'].join('\\n') } as const;
`;
const python = (days: number) => `import textwrap
SYSTEM = textwrap.dedent("""
    Be kind.
    Refunds take ${days} days.
""").strip()
`;
const chat = (word: string) =>
  yaml({
    model: 'openai/desk',
    modelParameters: { temperature: 0.1, maxTokens: 200, topP: 0.9 },
    responseFormat: 'json_schema',
    jsonSchema: JSON.stringify({ name: 'reply', strict: true, schema: { type: 'object' } }),
    messages: [
      { role: 'system', content: `Be ${word}. ${POLICY}` },
      { role: 'user', content: 'Hello' },
      { role: 'assistant', content: 'Hello.' },
      { role: 'user', content: '{{shop}} asks: {{input}}' },
    ],
  });
const editor = (word: string) => markdown({ mode: 'ask' }, `Be ${word} to \${input:shop}. ${POLICY}`);

const described = (name: string, description: string) => markdown({ name, description }, POLICY);
const evals = (prompt: string) =>
  JSON.stringify({ evals: [{ id: 1, prompt, assertions: ['Gives the period.'] }] });

export const TARGETS: Record<string, Scenario> = {
  // Later releases also ask whether the skill beside it still triggers.
  neighbours: {
    base: {
      'stepgate.yaml': config({ control: false }),
      'skills/notes/SKILL.md': described('notes', 'Writes notes.'),
      'skills/notes/evals/evals.json': evals('Write my notes.'),
      'skills/commits/SKILL.md': described('commits', 'Writes commit messages.'),
      'skills/commits/evals/evals.json': evals('Write my commit message.'),
    },
    head: { 'skills/notes/SKILL.md': described('notes', 'Writes refund notes.') },
    args: ['run'],
  },
  prompts: {
    base: {
      'stepgate.yaml': config(),
      'agent.ts': script('kind'),
      'agent.py': python(30),
      'chat.prompt.yml': chat('kind'),
      'editor.prompt.md': editor('kind'),
      'script.eval.yaml': suite('script', { target: 'agent.ts#PROMPTS.desk' }),
      'python.eval.yaml': suite('python', { target: 'agent.py#SYSTEM' }),
      'chat.eval.yaml': suite('chat', { target: 'chat.prompt.yml', vars: { shop: 'Acme' } }),
      'editor.eval.yml': suite('editor', { target: 'editor.prompt.md', vars: { shop: 'Acme' } }),
    },
    head: {
      'agent.ts': script('warm'),
      'agent.py': python(60),
      'chat.prompt.yml': chat('warm'),
      'editor.prompt.md': editor('warm'),
    },
  },
  plugin: {
    base: {
      ...PLUGIN,
      'stepgate.yaml': config({ ignore: ['**/*.log'] }),
      'skills/notes/notes.eval.yaml': yaml({
        cases: [refund('fires', TRIGGERED), { name: 'silent', input: 'Sing a song.', should_trigger: false }],
      }),
      'plugin.eval.yaml': suite(
        'plugin',
        { target: 'skills/notes', surface: 'plugin', catalog: ['/skills/*', '!/skills/hidden'] },
        { ...TRIGGERED, input: '/shop:notes 30 days' },
      ),
      'slash.eval.yaml': suite('slash', { target: 'skills/notes/SKILL.md', surface: 'slash' }, TRIGGERED),
      'agent.eval.yaml': suite('agent', { target: 'agents/clerk.md', tools: [SEARCH_TOOL] }),
      'agent-slash.eval.yaml': suite(
        'agent-slash',
        { target: 'agents/clerk.md', surface: 'slash' },
        { should_trigger: true },
      ),
      'command.eval.yaml': suite('command', {
        target: 'commands/refund.md',
        tool_results: { shell: [{ when: { command: { contains: 'git log' } }, result: 'No commits.' }] },
      }),
      'instructions.eval.yaml': suite('instructions', { target: 'CLAUDE.md' }),
    },
    head: {
      'skills/notes/SKILL.md': notes(`Be brief.\n${READ}`),
      'skills/commits/SKILL.md': markdown({ name: 'commits', description: 'Writes commits.' }, 'Write well.'),
      'shared/period.md': `Be brief.\n${POLICY}`,
    },
    isRendered: true,
  },
  // Blame reaches a reference, an import and an article, and a skill's arguments alone tell two sides apart.
  dependencies: {
    base: {
      'stepgate.yaml': config(),
      'skills/notes/SKILL.md': markdown(NOTES, READ),
      'skills/notes/references/policy.md': POLICY,
      'skills/notes/notes.eval.yaml': suite('reference', {}, TRIGGERED),
      'skills/orders/SKILL.md': markdown({ name: 'orders', description: 'Orders.', arguments: 'id' }, POLICY),
      'skills/orders/orders.eval.yaml': suite(
        'arguments',
        { surface: 'plugin' },
        { input: '/plugin:orders 7' },
      ),
      'AGENTS.md': 'Follow @period.md\n',
      'period.md': POLICY,
      'instructions.eval.yaml': suite('import', { target: 'AGENTS.md' }),
      'desk.md': 'Call consultant_retrieve_context_objs {"question": "refunds"}\n',
      'knowledge/returns.md': `# Returns\n\n${POLICY}`,
      'knowledge/退貨.md': '# 退貨\n\n請保留收據。\n',
      'desk.eval.yaml': suite(
        'knowledge',
        {
          target: 'desk.md',
          knowledge: 'knowledge',
          tools: [
            'search_web',
            'fetch_web_content',
            'call_agent',
            'request_form',
            'payment',
            'memory',
            'http_request',
            'generate_image',
          ].map((name) => ({ name: `consultant_${name}`, result: 'Done.' })),
        },
        { standard: 'Required tools:\n- `retrieve_context_objs`\n' },
      ),
    },
    head: {
      'skills/notes/references/policy.md': WRONG_POLICY,
      'skills/orders/SKILL.md': markdown(
        { name: 'orders', description: 'Orders.', arguments: 'key' },
        POLICY,
      ),
      'period.md': WRONG_POLICY,
      'knowledge/returns.md': `# Returns\n\n${WRONG_POLICY}`,
    },
  },
  smoke: {
    base: { 'stepgate.yaml': config(), 'skills/notes/SKILL.md': markdown(NOTES, POLICY) },
    head: { 'skills/notes/SKILL.md': markdown(NOTES, `Be brief.\n${POLICY}`) },
    args: ['run'],
    isRendered: true,
  },
};
