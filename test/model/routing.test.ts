// Which vendor a run calls, seen from the command line. The models are scripted test doubles.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { KEY } from './setup.js';

const SUITE = {
  target: 'support.md',
  control: false,
  tools: [{ name: 'search', description: 'Searches.', result: '30 days' }],
  cases: [{ name: 'refund', input: 'Refund?', steps: { contains: ['search'] } }],
};
const searchWhenTold: Script = ({ system, results }) =>
  system.includes('Search') && results.length === 0 ? call('search') : 'Yes.';

async function setUp(config: object, files: Record<string, string> = {}) {
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ version: 1, ...config }),
      'support.md': 'Search first.\n',
      'support.eval.yaml': yaml(SUITE),
      ...files,
    },
    searchWhenTold,
  );
  const both = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: gate.model.origin };
  const envs = {
    both,
    anthropic: { ...both, OPENAI_BASE_URL: undefined },
    none: { OPENAI_BASE_URL: undefined },
  };
  return { ...gate, envs, apis: () => [...new Set(gate.model.requests.map(({ api }) => api))] };
}

it.each([
  ['a name', 'anthropic', { model: 'm' }, [], 'anthropic'],
  ['a map with no api', 'anthropic', { model: { name: 'm' } }, [], 'anthropic'],
  ['--model', 'anthropic', {}, ['--model', 'm'], 'anthropic'],
  ['a name', 'both', { model: 'm' }, [], 'chat'],
  ['api: anthropic', 'both', { model: { name: 'm', api: 'anthropic' } }, [], 'anthropic'],
] as const)('fails a bad edit with %s and the keys of %s', async (_, keys, config, args, api) => {
  const { write, run, envs, apis } = await setUp(config);
  write({ 'support.md': 'Guess.\n' });
  expect((await run([...args], { env: envs[keys] })).report.verdict).toBe('FAIL');
  expect(apis()).toEqual([api]);
});

it('sends a model that says api: chat to no other vendor', async () => {
  const { run, envs, apis } = await setUp({ model: { name: 'm', api: 'chat' } });
  const { report } = await run(['--all'], { env: envs.anthropic });
  expect(report.stop).toMatchObject({ kind: 'no-key', message: expect.stringContaining('OPENAI_API_KEY') });
  expect(apis()).toEqual([]);
});

it('lets the judge use another vendor than the agent', async () => {
  const cases = [{ name: 'refund', input: 'Refund?', expected_output: 'It agrees.' }];
  const { run, envs } = await setUp(
    { model: 'm', judge: { name: 'j', api: 'anthropic' } },
    { 'support.eval.yaml': yaml({ ...SUITE, cases }) },
  );
  const { requests } = await run(['--all'], { env: envs.both });
  expect(new Set(requests.map(({ model, api }) => `${model} ${api}`))).toEqual(
    new Set(['m chat', 'j anthropic']),
  );
  expect(requests.find(({ model }) => model === 'j')!.body.output_config.format.type).toBe('json_schema');
});

it.each([
  ['both', 'anthropic'],
  ['anthropic', 'none'],
] as const)('replays what was recorded with the keys of %s under those of %s', async (recorded, replayed) => {
  const { write, run, envs } = await setUp({ model: 'm' });
  const folder = scratchFolder();
  write({ 'support.md': 'Guess.\n' });
  await run(['--record', folder], { env: envs[recorded] });
  const { report, requests } = await run(['--replay', folder], { env: envs[replayed] });
  expect([report.verdict, requests.length]).toEqual(['FAIL', 0]);
});

it.each([
  ['claude-some-5', ['anthropic']],
  ['sonnet', []],
  [{ name: 'm', api: 'responses' }, []],
])('tries a skill with no cases only when %j can be reached', async (model, called) => {
  const { write, run, envs, apis } = await setUp({ model });
  write({
    'skills/notes/SKILL.md':
      '---\nname: notes\ndescription: Use when asked to "take notes".\n---\nTake notes.\n',
  });
  expect((await run([], { env: envs.anthropic })).report.stop).toBeUndefined();
  expect(apis()).toEqual(called);
});

it.each([
  [[], 'false'],
  [['ANTHROPIC_API_KEY'], 'true'],
])("when the config lets through %j, whether a user's agent gets Anthropic's key is %s", async (env, has) => {
  const agent =
    "console.log(JSON.stringify({ output: String('ANTHROPIC_API_KEY' in process.env), steps: [] }));";
  const suite = {
    target: 'support.md',
    control: false,
    host: { command: 'node agent.js' },
    cases: [{ name: 'key', input: 'Hi', output: { contains: has } }],
  };
  const { run, envs } = await setUp({ env }, { 'agent.js': agent, 'support.eval.yaml': yaml(suite) });
  const { report } = await run(['--all'], { env: { ...envs.anthropic, PATH: process.env.PATH } });
  expect(report.verdict, report.reasons.join()).toBe('PASS');
});

it.each([
  ['anthropic', { model: 'sonnet' }, ['ANTHROPIC_API_KEY']],
  ['none', { model: { name: 'm', api: 'anthropic' } }, ['ANTHROPIC_API_KEY']],
  ['both', { model: 'm' }, ['OPENAI_API_KEY']],
  ['both', { model: 'm', judge: { name: 'j', api: 'anthropic' } }, ['OPENAI_API_KEY', 'ANTHROPIC_API_KEY']],
] as const)('has init name the secrets for the keys of %s and %j', async (keys, config, secrets) => {
  const { root, command, envs } = await setUp(config);
  const { stdout } = await command(['init'], { env: envs[keys] });
  const inputs = { OPENAI_API_KEY: 'api-key', ANTHROPIC_API_KEY: 'anthropic-api-key' };
  const workflow = readFileSync(join(root, '.github/workflows/stepgate.yml'), 'utf8');
  expect(workflow.match(/\S*api-key: .*/g)).toEqual(
    secrets.map((name) => `${inputs[name]}: \${{ secrets.${name} }}`),
  );
  expect([...new Set(stdout.match(/\w+_API_KEY/g))]).toEqual(secrets);
});
