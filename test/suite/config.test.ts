import { expect, test } from 'vitest';
import { defaultConfig } from '../../src/load/load-config.js';
import { load, ONE_CASE } from './load.js';

test('without a file, everything has its default', async () => {
  expect((await load({})).config).toEqual({
    path: 'stepgate.yaml',
    exists: false,
    control: true,
    policy: {
      gate: {
        threshold: 4,
        minPassRate: 0.5,
        falseAlarm: 0.01,
        criticalTrials: 10,
        unseen: 'flag',
        formatting: 'skip',
        maxTrials: 30,
        changedExpectations: 'flag',
        withoutKey: 'error',
        failOn: 'fail',
      },
      budget: {
        requests: 10000,
        tokens: 20000000,
        minutes: 60,
        blameTrialsPerCase: 40,
        blameTrialsPerRun: 200,
      },
      scrub: { patterns: [], allow: [] },
      ignore: [],
      exclude: [],
      env: [],
    },
    suites: [],
  });
});

test.each([
  ['', 0],
  ['gate:\n  # threshold: 3\n', 0],
  ['control: false\ngate: [', 1],
  ['version: 2\ncontrol: false', 1],
])('%j gives the defaults', async (text, errors) => {
  const { config, problems } = await load({ 'stepgate.yaml': text });
  expect(config).toEqual({ ...defaultConfig(''), exists: true });
  expect(problems).toHaveLength(errors);
});

test('reads stepgate.yml in the working directory', async () => {
  const text = `version: 1
model: {name: 4.10, api: responses, params: {seed: 1}, price: {input: 1, output: 2}}
judge: j
gate: {screen_trials: "2", already_failing: ignore}
budget: {blame_trials_per_case: 0}
scrub: {patterns: 'ACME-\\d+', allow: ["*@example.com"]}
ignore: [docs/**, /README.md]
env: [HOME]`;
  expect((await load({ 'app/stepgate.yml': text }, 'app')).config).toMatchObject({
    path: 'app/stepgate.yml',
    model: { name: '4.10', api: 'responses', params: { seed: 1 }, price: { input: 1, output: 2 } },
    judge: { name: 'j' },
    policy: {
      gate: { screenTrials: 2, alreadyFailing: 'ignore', threshold: 4 },
      budget: { blameTrialsPerCase: 0 },
      scrub: { patterns: ['ACME-\\d+'], allow: ['*@example.com'] },
      ignore: ['app/docs/**', 'README.md'],
      env: ['HOME'],
    },
  });
});

test('a bad setting is reported and takes its default, and the rest stand', async () => {
  const { config, problems } = await load({
    'stepgate.yaml':
      'gate:\n  threshold: 7\n  fail_on: flag\nbugdet: {}\nscrub: {patterns: ["(", ok]}\nenv: [A=1]',
  });
  expect(problems).toEqual([
    'stepgate.yaml:2: "threshold" must be at most 5, but is 7.',
    'stepgate.yaml:4: Unknown key "bugdet". Did you mean "budget"?',
    expect.stringContaining(":5: '(' is not a valid regular expression"),
    expect.stringContaining(':6: Item 1 of "env" is "A=1".'),
  ]);
  expect(config.policy).toMatchObject({
    gate: { threshold: 4, failOn: 'flag' },
    scrub: { patterns: ['ok'] },
  });
});

test('finds suites below the directory, outside node_modules', async () => {
  const paths = [
    'app/a.eval.yaml',
    'app/b/c.eval.yml',
    'app/node_modules/x/a.eval.yaml',
    'apple/a.eval.yaml',
    'app/eval.yaml',
  ];
  const { sources } = await load(Object.fromEntries(paths.map((path) => [path, ''])), 'app');
  expect(sources).toEqual(paths.slice(0, 2).map((path) => ({ path, format: 'stepgate' })));
});

test("an entry fills what its file does not set, with paths from the config's folder", async () => {
  const { suite } = await load({
    'stepgate.yaml':
      'suites:\n  - {cases: t/evals.yaml, host: {timbal: "agent.py::agent"}, max_steps: 5, timeout_seconds: 9}',
    't/evals.yaml': `${ONE_CASE}max_steps: 20`,
  });
  expect(suite).toMatchObject({
    target: { ref: { paths: ['agent.py'] }, host: { kind: 'timbal', path: 'agent.py' } },
    settings: { maxSteps: 20, timeoutSeconds: 9 },
    files: ['t/evals.yaml', 'stepgate.yaml'],
  });
});

test.each([
  ['cases: gone.yaml', [':3: "gone.yaml" is not a file']],
  ['cases: e.yaml\n    tools: gone.json', [':4: "gone.json" is not a file']],
  ['cases: e.yaml\n    hots: codex', [':4: Unknown key "hots"', ':2: "e.yaml" cannot be loaded']],
  ['cases: ../e.yaml', [':3: The path "../e.yaml" leaves']],
])('a bad entry is reported in the config: %j', async (keys, messages) => {
  const { suite, problems } = await load({
    'stepgate.yaml': `suites:\n  - target: a.md\n    ${keys}`,
    'e.yaml': ONE_CASE,
  });
  expect(suite).toBeUndefined();
  expect(problems).toEqual(messages.map((message) => expect.stringContaining(`stepgate.yaml${message}`)));
});
