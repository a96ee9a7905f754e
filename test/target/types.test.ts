// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders under test
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';
import { ask } from './ask.js';
import { skillText } from './targets.js';

it('gates a constant, and not the code around it', async () => {
  const source = (tone: string, code = '') =>
    `${code}\nconst TONE = '${tone}';\nexport const SYSTEM = \`Be \${TONE}.\`;\n`;
  const { gate, asked } = await ask('a.ts#SYSTEM', { 'a.ts': source('kind') });
  expect(asked.system).toBe('Be kind.');
  gate.write({ 'a.ts': source('kind', 'start();') });
  expect((await gate.run()).report.targets).toEqual([]);
  gate.write({ 'a.ts': source('rude') });
  expect((await gate.run()).cases.one).toMatchObject({
    status: 'regressed',
    blame: [{ path: 'a.ts', startLine: 2 }],
  });
});

it('follows imports through symlinks and cycles, but not in code or out of the repository', async () => {
  const { gate, asked } = await ask('CLAUDE.md', {
    'CLAUDE.md': { symlink: 'AGENTS.md' },
    'AGENTS.md': 'See @docs/a.md. Not `@no.md` or me@no.md\n```\n@no.md\n```\n@../out.md @a.eval.yaml',
    'docs/a.md': 'Alpha @b.md',
    'docs/b.md': 'Beta @../AGENTS.md @a.md',
    'no.md': 'Unwanted',
  });
  expect(asked.system.match(/See|Alpha|Beta|Unwanted|cases/g)).toEqual(['See', 'Alpha', 'Beta']);
  gate.write({ 'docs/b.md': 'Be rude' });
  expect((await gate.run()).cases.one).toMatchObject({ status: 'regressed', blame: [{ path: 'docs/b.md' }] });
});

it('stops imports after five hops', async () => {
  const chain = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`${n}.md`, `Level${n} @${n + 1}.md`]));
  const { asked, stdout } = await ask('AGENTS.md', { 'AGENTS.md': '@1.md', ...chain });
  expect(asked.system.match(/Level\d/g)).toHaveLength(5);
  expect(stdout).toContain('5 files deep');
});

it('fills a .prompt.md', async () => {
  const files = { 'a.prompt.md': '---\ndescription: d\n---\n${input:a:hint} ${selection} ${input:c}' };
  const { asked } = await ask('a.prompt.md', files, { vars: { a: '${selection}', selection: 'B' } });
  expect(asked.system).toBe('${selection} B ${input:c}');
});

it('sends a .prompt.yml with its parameters', async () => {
  const messages = [
    { role: 'system', content: 'Sort {{ kind }}' },
    { role: 'user', content: 'Item: {{kind}}' },
  ];
  const jsonSchema = '{"name": "s", "schema": {"type": "object"}}';
  const prompt = {
    model: 'own',
    modelParameters: { maxTokens: 9, temperature: 0 },
    responseFormat: 'json_schema',
    jsonSchema,
    messages,
  };
  const { asked } = await ask(
    'a_prompt.yml',
    { 'a_prompt.yml': yaml(prompt) },
    { vars: { kind: 'pear' } },
    { model: undefined },
  );
  expect(asked.body).toMatchObject({
    model: 'own',
    max_tokens: 9,
    temperature: 0,
    response_format: { type: 'json_schema', json_schema: { name: 's' } },
    messages: [messages[0], { role: 'user', content: 'Item: pear' }],
  });
});

it.each([
  ['json_schema', { type: 'json_schema', name: 's', strict: true, schema: { type: 'object' } }],
  ['json_object', { type: 'json_object' }],
  ['text', undefined],
])('sends a .prompt.yml that asks for %s over the Responses API', async (responseFormat, format) => {
  const prompt = {
    model: 'own',
    modelParameters: { maxTokens: 9, temperature: 0, topP: 0.5 },
    responseFormat,
    jsonSchema: '{"name": "s", "strict": true, "schema": {"type": "object"}}',
    messages: [
      { role: 'system', content: 'Sort it.' },
      { role: 'user', content: 'Item: leek' },
      { role: 'assistant', content: 'Vegetable' },
      { role: 'user', content: 'Item: {{input}}' },
    ],
  };
  const model = { name: 'scripted', api: 'responses', params: { text: { verbosity: 'low' } } };
  const { asked, statuses } = await ask('a.prompt.yml', { 'a.prompt.yml': yaml(prompt) }, {}, { model });
  expect([statuses.one, asked.api, asked.system]).toEqual(['passed', 'responses', 'Sort it.']);
  expect(asked.body).toMatchObject({ model: 'scripted', max_output_tokens: 9, temperature: 0, top_p: 0.5 });
  expect(asked.body.text).toEqual({ verbosity: 'low', format });
  expect(JSON.stringify(asked.body.input)).toMatch(/leek.*assistant.*Vegetable.*Item: Hi/);
  expect(JSON.stringify(asked.body)).not.toMatch(/"max_tokens"|response_format/);
});

const CRM_TOOLS = ['find', 'erase'].map((name) => ({ name, description: name, result: 'ok' }));
const agentWith = (fields: string) => ({
  'agents/a.md': skillText('a', 'Reviews', 'Review.', `${fields}\n`),
});

it.each([
  ['disallowedTools: Write, Edit, Bash', 'find erase read_file list_files'],
  ['disallowedTools: [mcp__crm__erase, Glob, Grep]', 'find read_file write_file shell'],
  ['disallowedTools: mcp__crm', 'read_file list_files write_file shell'],
  ['disallowedTools: Bash(rm:*)', 'find erase read_file list_files write_file'],
  ['tools: Read, Bash, find, erase\ndisallowedTools: erase, Bash', 'find read_file'],
  ['tools: Read, Write, Glob\ndisallowedTools: Edit, Grep', 'read_file list_files write_file'],
])('offers an agent with %j the tools %s', async (fields, names) => {
  const { asked } = await ask('agents/a.md', agentWith(fields), {}, { tools: CRM_TOOLS });
  expect(asked.tools.map(({ name }) => name).sort()).toEqual(names.split(' ').sort());
});

it('regresses when a tool that a case needs is disallowed', async () => {
  const { gate } = await ask(
    'agents/a.md',
    agentWith('disallowedTools: erase'),
    { output: 'ok' },
    { tools: CRM_TOOLS },
    ({ results }) => results[0] ?? call('find'),
  );
  gate.write(agentWith('disallowedTools: erase, find'));
  const { one } = (await gate.run()).cases;
  expect(one).toMatchObject({ status: 'regressed', blame: [{ path: 'agents/a.md', startLine: 4 }] });
  expect(one!.explanations).toContain("The agent called 'find', which is not one of its tools.");
});

it("narrows an agent's tools and preloads its skills", async () => {
  const files = {
    'agents/a.md': skillText(
      'a',
      'Reviews',
      'Review.',
      'tools: Read, Bash(git diff:*), mcp__crm__find\nskills: [style]\n',
    ),
    'skills/style/SKILL.md': skillText('style', 'Style', 'Use short words.'),
  };
  const { asked, gate } = await ask('agents/a.md', files, {}, { tools: CRM_TOOLS });
  expect(asked.tools.map(({ name }) => name)).toEqual(['find', 'read_file', 'shell']);
  expect(asked.system).toMatch(/^Review\..*Use short words/s);
  gate.write({ 'skills/style/SKILL.md': skillText('style', 'Style', 'Be rude.') });
  expect((await gate.run()).statuses.one).toBe('regressed');
});

it('expands a slash command and runs none of it', async () => {
  const body = '$0|$ARGUMENTS[1]|$who|$5|\\$1|$HOME|!`git log $0`|!`touch ran` @guide.md @$0';
  const { asked, gate } = await ask(
    'commands/fix.md',
    { 'commands/fix.md': `---\narguments: [file, who]\n---\n${body}`, 'guide.md': 'Guide' },
    {
      input: '/fix a.js "$0 Lee"',
      files: { 'a.js': 'Code' },
      tool_results: { shell: { results: [{ when: { command: 'git log a.js' }, result: 'Log' }] } },
    },
  );
  expect(asked.input).toBe(
    'a.js|$0 Lee|$0 Lee|$5|$1|$HOME|Log|[not run: touch ran] @guide.md @a.js\n\nContents of guide.md:\n\nGuide\n\nContents of a.js:\n\nCode',
  );
  expect(existsSync(join(gate.root, 'ran'))).toBe(false);
});

it('appends arguments that a command does not place', async () => {
  const { asked } = await ask('.claude/commands/go.md', { '.claude/commands/go.md': 'Go.' });
  expect(asked.input).toBe('Go.\n\nARGUMENTS: Hi');
});

it.each([
  ['agents/a.md', '---\ndescription: d\nhooks: &a [*a]\n---\nReview.', { host: { command: 'exit 1' } }],
  [
    'a.prompt.yml',
    'messages: [{role: user, content: Hi}]\nresponseFormat: json_schema\njsonSchema: {name: s, schema: &a {items: *a}}',
    {},
  ],
])('reports an alias inside its own anchor in %s', async (target, text, suite) => {
  const { exitCode, stdout } = await ask(target, { [target]: text }, {}, suite);
  expect(exitCode).toBe(2);
  expect(stdout).toContain('an alias stands inside its own anchor');
});
