import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, createGate } from '../support/cli.js';
import { createRepository, type Files, scratchFolder } from '../support/repository.js';

const PROMPT = 'You help with orders.\nUser: Where is my order?\n';
const SUITE = 'prompts/support.eval.yaml';
const ASK = `import OpenAI from 'openai';
import { readFileSync } from 'node:fs';
const system = readFileSync('prompts/support.md', 'utf8');
const ask = (content) => new OpenAI().chat.completions.create({ messages: [system, content] });
`;
const AGENT = `${ASK}console.log(await ask(readFileSync(0, 'utf8')));\n`;
const NODE = { 'prompts/support.md': PROMPT, 'package.json': '{}', 'agent.js': AGENT };
const PYTHON = `import sys
from anthropic import Anthropic
SYSTEM_PROMPT = """${PROMPT}"""
if __name__ == "__main__":
    print(Anthropic().messages.create(system=SYSTEM_PROMPT, messages=[sys.stdin.read()]))
`;

/** Runs `init`, and checks that what it wrote is valid and that a repeat adds nothing. */
async function initIn(files: Files, args: string[] = []) {
  const repository = createRepository(files);
  const { root, git } = repository;
  const { exitCode, stdout } = await cli(root, ['init', ...args]);
  expect(exitCode).toBe(0);
  const written = git('status', '--porcelain', '-uall');
  await cli(root, ['init', ...args]);
  expect(git('status', '--porcelain', '-uall')).toBe(written);
  const validate = async () => JSON.parse((await cli(root, ['validate', '--json'])).stdout);
  if (written.includes('.eval.yaml')) expect((await validate()).problems).toEqual([]);
  const text = (path: string) => readFileSync(join(root, path), 'utf8');
  const settings = (path: string) => ({ ...parse(text(path)), cases: undefined });
  return { ...repository, stdout, written, text, settings, validate };
}

test('writes the line, the set-up and the other source, says so, and runs nothing', async () => {
  const mark = join(scratchFolder(), 'ran');
  const { stdout, text } = await initIn({
    ...NODE,
    'package-lock.json': '{}',
    'prompts/support.tools.json': '[{"name": "find"}]',
    'agent.js': `\uFEFFimport './src/tools.js';\n${AGENT}`.replaceAll('\n', '\r\n'),
    'src/tools.js': `require('node:fs').writeFileSync('${mark}', '');`,
  });
  expect(text(SUITE)).toContain(`target: support.md
depends_on: [/src/*.js, /package.json, /package-lock.json]
setup: npm ci
host: {run: node agent.js}
cases:`);
  expect(text(SUITE)).toContain('#     tool_results:');
  expect(stdout).toMatch(
    /agent\.js is an agent that uses the "openai" package.*standard input and in \$STEPGATE_INPUT/s,
  );
  expect(existsSync(mark)).toBe(false);
});

test('the suite that it writes gates the agent', async () => {
  // A stand-in for the SDK (a test double), which `setup` installs with no network.
  const sdk = `export default class { chat = { completions: { create: ({ messages: [system, user] }) =>
    fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST',
      headers: { 'content-type': 'application/json', authorization: 'Bearer ' + process.env.OPENAI_API_KEY },
      body: JSON.stringify({ model: 'm', messages: [{ role: 'system', content: system }, { role: 'user', content: user }] }),
    }).then((response) => response.text()) } } }`;
  const files = {
    ...NODE,
    '.npmrc': 'offline=true\naudit=false\nupdate-notifier=false\n',
    'package.json': JSON.stringify({ type: 'module', dependencies: { openai: 'file:vendor/sdk' } }),
    'vendor/sdk/package.json': JSON.stringify({ name: 'openai', version: '1.0.0', type: 'module' }),
    'vendor/sdk/index.js': sdk,
  };
  const gate = await createGate(files, () => 'Shipped.');
  await gate.command(['init', '--model', 'm', '--input', 'Where is order 7?']);
  const text = readFileSync(join(gate.root, SUITE), 'utf8');
  gate.write({ [SUITE]: text.replace(/expected_output:.*/, 'output: {contains: Shipped}\ncontrol: false') });
  const { report, requests } = await gate.run(['--base', 'none'], { env: { PATH: process.env.PATH } });
  expect(report.reasons).toEqual(['1 case passes, with no baseline to compare.']);
  expect(JSON.stringify(requests[0])).toMatch(/You help with orders.*Where is order 7/);

  const drafting = await createGate(files, () => 'Shipped.');
  const args = ['init', '--draft', '--model', 'm', '--runs', '2', '--input', 'Where is order 7?'];
  expect(await drafting.command(args, { env: { PATH: process.env.PATH } })).toMatchObject({
    exitCode: 0,
    stderr: '',
  });
  expect(parse(readFileSync(join(drafting.root, SUITE), 'utf8')).host).toEqual({ run: 'node agent.js' });
}, 60_000);

const PIP = 'python3 -m venv .venv && .venv/bin/pip install';

test.each<[string, Files, string, object]>([
  [
    'a constant in Python',
    { 'agent.py': PYTHON, 'requirements.txt': 'anthropic\n' },
    'agent.eval.yaml',
    {
      target: 'agent.py#SYSTEM_PROMPT',
      setup: `${PIP} -r requirements.txt`,
      host: { run: '.venv/bin/python agent.py' },
    },
  ],
  [
    'no manifest',
    { 'agent.py': PYTHON },
    'agent.eval.yaml',
    { target: 'agent.py#SYSTEM_PROMPT', host: { run: 'python3 agent.py' } },
  ],
  [
    'a package with hand-offs, and an argument',
    {
      'uv.lock': '',
      'src/desk/__init__.py': '',
      'src/desk/__main__.py': 'import sys\nfrom .team import ask\nprint(ask(" ".join(sys.argv[1:])))\n',
      'src/desk/team.py': `from agents import (\n    Agent,\n    Runner,\n)
triage = Agent(instructions=(HERE / "text" / "triage.md").read_text(), handoffs=[billing])\n`,
      'src/desk/text/triage.md': PROMPT,
    },
    'src/desk/text/triage.eval.yaml',
    {
      target: 'triage.md',
      depends_on: ['/src/desk/*.py', '/uv.lock'],
      setup: 'uv sync --frozen',
      host: {
        run: 'PYTHONPATH=src .venv/bin/python -m desk "$STEPGATE_INPUT"',
        real_tools: ['transfer_to_*'],
      },
    },
  ],
  [
    'structured output',
    {
      'pyproject.toml': '',
      'system.txt': PROMPT,
      'bot.py': `from pydantic_ai import Agent
bot = Agent("openai:m", instructions=open("system.txt").read(), output_type=Order)
print(bot.run_sync(input()))\n`,
    },
    'system.eval.yaml',
    {
      target: 'system.txt',
      depends_on: ['/pyproject.toml'],
      setup: `${PIP} .`,
      host: { run: '.venv/bin/python bot.py', real_tools: ['final_result*'] },
    },
  ],
  [
    'TypeScript in a workspace',
    {
      'pnpm-lock.yaml': '',
      'bot/package.json': '{"devDependencies": {"tsx": "4"}}',
      'bot/prompt.ts': `export const INSTRUCTIONS: string = \`${PROMPT}\`;\n`,
      'bot/main.ts': `import { openai } from '@ai-sdk/openai';
import { INSTRUCTIONS } from './prompt.js';
const { text } = await generateText({ system: INSTRUCTIONS, prompt: process.env.STEPGATE_INPUT });\n`,
    },
    'bot/prompt.eval.yaml',
    {
      target: 'prompt.ts#INSTRUCTIONS',
      depends_on: ['/bot/*.ts', '/bot/package.json', '/pnpm-lock.yaml'],
      setup: 'cd bot && corepack pnpm install --frozen-lockfile',
      host: { run: 'cd bot && npx tsx main.ts' },
    },
  ],
])('finds an agent with %s', async (_what, files, path, expected) => {
  expect((await initIn(files)).settings(path)).toEqual(expected);
});

test('an agent whose prompt quotes no request gets a gap that holds the line, ahead of other suites', async () => {
  const others = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`prompts/p${n}.md`, PROMPT]));
  const files = { ...NODE, ...others, 'prompts/support.md': 'You help with orders.\n' };
  const { stdout, written, text, write, validate } = await initIn(files);
  expect(written).not.toMatch(/support\.eval\.yaml$/m);
  expect(stdout).toMatch(/support\.eval\.yaml\.todo +TO DO/);
  const gap = text(`${SUITE}.todo`);
  expect(parse(gap)).toMatchObject({ host: { run: 'node agent.js' }, cases: [{ input: '' }] });
  write({ [SUITE]: gap.replaceAll('""', 'Some words') });
  expect(await validate()).toMatchObject({ suites: { length: 10 }, problems: [] });
});

test('--target gets the line too', async () => {
  expect((await initIn(NODE, ['--target', 'prompts/support.md'])).settings(SUITE).host).toEqual({
    run: 'node agent.js',
  });
});

test.each([
  ['seems to be a library', `${ASK}export function main() {\n  return ask(process.stdin);\n}\n`],
  ['seems to be a server', `import express from 'express';\n${AGENT}`],
  ["sets the model's address itself", AGENT.replace('OpenAI()', "OpenAI({ baseURL: 'https://x.example' })")],
  ['does not seem to read a message', `${ASK}await ask(readFileSync(process.argv[2]));\n`],
  ['takes options of its own', `import yargs from 'yargs';\n${AGENT}`],
  ['reads JSON', `${ASK}await ask(JSON.parse(readFileSync(0, 'utf8')).input);\n`],
  [
    'keeps asking',
    `${ASK}const rl = open(process.stdin);\nwhile (true) await ask(await rl.question('>'));\n`,
  ],
])('code that %s gets the line as a comment', async (doubt, code) => {
  const { stdout, text, settings } = await initIn({ ...NODE, 'agent.js': code });
  expect(stdout).toContain(`agent.js uses the "openai" package, but it ${doubt}`);
  expect(settings(SUITE)).toEqual({ target: 'support.md' });
  expect(text(SUITE)).toContain('\n# host: {run: node agent.js}\n');
});

test.each<[string, Files]>([
  ['a test', { 'agent.test.js': AGENT, 'tests/agent.js': AGENT }],
  ["a skill's script", { 'skills/pdf/scripts/agent.js': AGENT }],
  ['an import in a comment', { 'agent.js': `// ${AGENT}` }],
  ['an SDK that the gateway cannot reach', { 'agent.js': AGENT.replace("'openai'", "'@ai-sdk/google'") }],
  ['a name that a shell would read', { 'a;b.js': AGENT }],
  ['a library with another prompt', { 'lib.js': ASK.replace('support.md', 'gone.md') }],
  [
    'a module of its own named agents',
    { 'agents.py': '', 'main.py': PYTHON.replace('from anthropic', 'from agents') },
  ],
])('%s changes nothing', async (_what, files) => {
  const skill = '---\nname: pdf\ndescription: Fills in forms.\n---\nFill it in.\n';
  const plain = { 'prompts/support.md': PROMPT, 'skills/pdf/SKILL.md': skill };
  const [before, after] = [await initIn(plain), await initIn({ ...plain, ...files })];
  expect([after.stdout, after.text(SUITE)]).toEqual([before.stdout, before.text(SUITE)]);
});

test.each([
  ['its prompt was not found', PYTHON.replaceAll('SYSTEM_PROMPT', 'TEXT')],
  ['seems to be a server', `import flask\n${PYTHON}`],
])('prints a valid suite, and writes none, where %s', async (why, code) => {
  const { stdout, written, write, validate } = await initIn({ 'agent.py': code });
  expect(written).not.toContain('.eval.yaml');
  expect(stdout).toContain(why);
  expect(stdout).toContain('host: {run: python3 agent.py}');
  write({ 'agent.eval.yaml': /\n( {2}target:.*?)\n\n/s.exec(stdout)?.[1] ?? '' });
  expect(await validate()).toMatchObject({ suites: [{ cases: 1 }], problems: [] });
});

test.each([
  ['ask(triage, sys.argv[1])', true],
  ['ask(Path("a").read_text(), {"content": sys.argv[1]})', true],
  ['ask(open(sys.argv[1]).read())', false],
  ['ask(os.path.join(HERE, sys.argv[1]))', false],
  ['ask(sys.stdin.read(),\n tone=sys.argv[1])', false],
])('whether %s takes the message as an argument: %s', async (code, takes) => {
  const { stdout } = await initIn({ 'agent.py': PYTHON.replace('sys.stdin.read()', code) });
  expect(stdout.includes('passed as its argument')).toBe(takes);
});

test('passes the message to process.argv[2]', async () => {
  const { settings } = await initIn({ ...NODE, 'agent.js': `${ASK}await ask(process.argv[2]);\n` });
  expect(settings(SUITE).host).toEqual({ run: 'node agent.js "$STEPGATE_INPUT"' });
});

test('says to remove a base URL, and what happens until then', async () => {
  const warning = /remove the address.*go round the gateway and run its real tools/s;
  const code = AGENT.replace('OpenAI()', "OpenAI({ baseURL: 'https://x.example' })");
  const { stdout, text } = await initIn({ ...NODE, 'agent.js': code });
  expect(stdout).toMatch(warning);
  expect(text(SUITE)).toMatch(warning);
  expect((await initIn({ 'agent.js': code })).stdout).toMatch(warning);
});

/** Runs `init --from` on a conversation with a hand-off and a look-up. */
async function initFrom(files: Files, system = PROMPT) {
  const calls = ['transfer_to_orders', 'get_order'].flatMap((name) => [
    { role: 'assistant', tool_calls: [{ id: name, function: { name, arguments: '{}' } }] },
    { role: 'tool', tool_call_id: name, content: 'ok' },
  ]);
  const messages = [{ role: 'system', content: system }, { role: 'user', content: 'Hi' }, ...calls];
  const path = join(scratchFolder(), 'log.json');
  writeFileSync(path, JSON.stringify({ messages, tools: [{ name: 'cancel_order' }] }));
  const { stdout, written, text } = await initIn(files, ['--from', path, '--simulate']);
  return { stdout, suite: parse(text(/\S*hi-\w+\.eval\.yaml/.exec(written)?.[0] ?? written)) };
}

test('--from runs the agent as plain init would, and leaves its hand-offs unmocked', async () => {
  const files = { ...NODE, 'agent.js': `${AGENT}const team = { handoffs: [] };\n` };
  const { stdout, suite } = await initFrom(files);
  expect({ ...suite, cases: undefined }).toEqual((await initIn(files)).settings(SUITE));
  expect(suite.host).toEqual({ run: 'node agent.js', real_tools: ['transfer_to_*'] });
  expect(Object.keys(suite.cases[0].tool_results)).toEqual(['get_order']);
  expect(suite.cases[0].steps.not_contains).toEqual(['cancel_order']);
  expect(stdout).toContain('the suite of its prompt runs it');
});

test.each<[string, Files, string]>([
  ['another prompt was recorded', {}, 'You sell hats.'],
  [
    'its suite has no host',
    { [SUITE]: 'target: support.md\ncases: [{name: a, input: A, expected_output: B}]' },
    PROMPT,
  ],
])('--from says that the agent is not run where %s', async (_why, files, system) => {
  const { stdout, suite } = await initFrom({ ...NODE, ...files }, system);
  expect(suite.host).toBeUndefined();
  expect(stdout).toMatch(/agent\.js is an agent.*The new cases do not run it/);
});

test('runs the agent when --target names its source, which is no prompt to send', async () => {
  const { settings } = await initIn(NODE, ['--target', 'agent.js', '--input', 'Where is my order?']);
  expect(settings('agent.eval.yaml')).toMatchObject({ target: 'agent.js', host: { run: 'node agent.js' } });
});

test('refuses the source of an agent that it cannot run', async () => {
  const { root } = createRepository({ ...NODE, 'agent.js': `${ASK}createServer(ask).listen(80);\n` });
  const { exitCode, stderr } = await cli(root, ['init', '--target', 'agent.js', '--input', 'Hi']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Its code is no prompt')]);
});
