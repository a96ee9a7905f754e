import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { suiteSchema } from '../../src/formats/stepgate/schema.js';
import { REGISTRY } from '../../src/registry.js';
import { configSchema } from '../../src/suite/schema/config.js';
import { BUILT_IN } from '../../src/suite/suite.js';
import { load, loadSettings, ONE_CASE } from './load.js';

test("a bare suite has the defaults, and none of the config's models", async () => {
  const { suite } = await loadSettings('', { 'stepgate.yaml': 'model: m\njudge: j\ncontrol: false' });
  expect({ ...suite, cases: [] }).toEqual({
    path: 'p/a.eval.yaml',
    format: 'stepgate',
    isBenchmark: false,
    targetLine: 3,
    target: { ref: { kind: 'files', paths: ['p/a.md'] }, tools: [], host: BUILT_IN },
    settings: {
      surface: 'auto',
      mocks: {},
      testers: {},
      ignoreArguments: [],
      maxSteps: 20,
      timeoutSeconds: 300,
    },
    dependsOn: [],
    files: ['p/a.eval.yaml'],
    cases: [],
  });
});

test.each([
  ['[a.md, /b.md]', { kind: 'files', paths: ['p/a.md', 'b.md'] }],
  ['../src/agent.ts#SYSTEM', { kind: 'constant', path: 'src/agent.ts', name: 'SYSTEM' }],
  ['c#.md', { kind: 'files', paths: ['p/c#.md'] }],
  ['/skills/pdf', { kind: 'files', paths: ['skills/pdf/SKILL.md'] }],
  ['{render: make}', { kind: 'render', command: 'make' }],
  ['{mcp: node s.js, tool: t}', { kind: 'mcp', command: 'node s.js', tool: 't' }],
])('target: %s', async (written, target) => {
  const { suite } = await loadSettings(`target: ${written}`, { 'skills/pdf/SKILL.md': '' });
  expect(suite!.target.ref).toEqual(target);
});

test.each(['s/', 's/evals/'])('a suite in %s targets its skill', async (folder) => {
  const { suite, concerns } = await load({ 's/SKILL.md': '', [`${folder}a.eval.yml`]: ONE_CASE });
  expect(suite!.target.ref).toEqual({ kind: 'files', paths: ['s/SKILL.md'] });
  expect(concerns).toContain('s/**');
});

test.each([
  ['codex', { host: { kind: 'codex', args: [] } }],
  ['{claude-code: {args: [--max-turns, 5]}}', { host: { kind: 'claude-code', args: ['--max-turns', '5'] } }],
  [
    '{command: ./run, setup: make}',
    { host: { kind: 'command', command: './run', format: 'stepgate' }, setup: 'make' },
  ],
  ['{timbal: "agent.py::agent"}', { host: { kind: 'timbal', path: 'p/agent.py', name: 'agent' } }],
])('host: %s', async (written, target) => {
  expect((await loadSettings(`host: ${written}`)).suite!.target).toMatchObject(target);
});

test('splits inline, OpenAI and MCP tools from their mocks', async () => {
  const parameters = { type: 'object', required: ['q'] };
  const chat = { type: 'function', function: { name: 'chat', description: 'C', parameters } };
  const { suite, problems } = await loadSettings(
    `tools: [openai.json, mcp.yaml, {name: own, results: [{when: {q: x}, error: down}], result: {file: r.txt}}]
tool_results: {mcp: ok}`,
    {
      'p/openai.json': JSON.stringify(
        [chat, { type: 'function', name: 'flat', parameters, strict: true }],
        null,
        '\t',
      ),
      'p/mcp.yaml': `tools: [{name: mcp, inputSchema: ${JSON.stringify(parameters)}, icons: []}]`,
      'p/r.txt': 'read',
    },
  );
  expect(problems).toEqual([]);
  expect(suite!.target.tools).toEqual([
    { name: 'chat', description: 'C', parameters },
    { name: 'flat', description: '', parameters, strict: true },
    { name: 'mcp', description: '', parameters },
    { name: 'own', description: '', parameters: { type: 'object', properties: {} } },
  ]);
  expect(suite!.settings.mocks).toEqual({
    own: [{ when: { q: { equals: 'x' } }, error: 'down' }, { result: 'read' }],
    mcp: [{ result: 'ok' }],
  });
  expect(suite!.files).toEqual(['p/a.eval.yaml', 'p/openai.json', 'p/mcp.yaml', 'p/r.txt']);
});

test('globs start at the root, even from a folder whose name looks like one', async () => {
  const { suite } = await load({
    'app/[id]/a.eval.yaml': `${ONE_CASE}target: a.md\ndepends_on: ["*.ts", /lib, "!../x/"]\ncatalog: /skills/*\nknowledge: kb`,
    'app/[id]/kb/a.md': '',
    'lib/a.ts': '',
  });
  expect(suite!.dependsOn.slice(1)).toEqual(['lib/**', '!app/x/**']);
  expect(
    ['app/[id]/a.ts', 'app/i/a.ts'].map((path) => picomatch.isMatch(path, suite!.dependsOn[0]!)),
  ).toEqual([true, false]);
  expect(suite).toMatchObject({ settings: { catalog: ['skills/*'] }, target: { knowledge: 'app/[id]/kb' } });
});

test.each([
  ['target: /a.md\ntools: t.json\ndepends_on: /src/**\ncases: 3', ['a.md', 'p/t.json', 'src/**']],
  ['target: /a.md\ncases: [{name: "a}', ['a.md']],
  ['targt: /a.md', ['p/**']],
  ['- a list', ['p/**']],
])('a broken suite still says what it is about: %j', async (text, about) => {
  const { suite, concerns } = await load({ 'p/a.eval.yaml': text });
  expect(suite).toBeUndefined();
  expect(concerns).toEqual(['p/a.eval.yaml', ...about]);
});

test.each([suiteSchema(REGISTRY), configSchema(REGISTRY)])(
  'a JSON Schema can be generated, with every key described (%#)',
  (schema) => {
    const keys: [string, any][] = [];
    JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), (key, value) => {
      if (key === 'properties') keys.push(...Object.entries(value));
      return value;
    });
    expect(keys.map(([key]) => key)).toContain('max_steps');
    expect(keys.filter(([, value]) => !value.description)).toEqual([]);
  },
);
