import { expect, it } from 'vitest';
import { CONFIG, skill, validate } from '../formats/validate.js';
import { createGate, yaml } from '../support/cli.js';

const suite = (vars: object, input = 'Hi', target = 'a.md') =>
  yaml({ target, cases: ['a', 'b'].map((name) => ({ name, input, vars, output: 'Ok' })) });
const VARS = { user: { name: 'Robin', orders: [{ id: 7 }] }, plan: 'pro' };

it('fills a path into a map or a list', async () => {
  const prompt = '{{ user.name }} {{user.orders[0].id}} {{ user["name"] }} {{user.orders.0}}';
  const gate = await createGate(
    { ...CONFIG, 'a.md': prompt, 'a.eval.yaml': suite(VARS, 'I am {{user.name}}') },
    () => 'Ok',
  );
  const { requests, stdout } = await gate.run(['--all']);
  expect(requests[0]).toMatchObject({ system: 'Robin 7 Robin {"id":7}', input: 'I am Robin' });
  expect(stdout).not.toContain('as written');
});

it('fills a path from a column of JSON', async () => {
  const files = {
    'a.md': 'Help {{user.name}}.',
    'a.eval.jsonl': '{"input":"Hi","contains":"a","user":{"name":"Robin"}}',
  };
  expect((await validate(files)).problems).toEqual([]);
});

it.each([
  ['Hi.\n{% if plan %}Be brief.{% endif %}', /^a.md:2: .*\{% if plan %\}.*render/],
  ['{% include "rules.md" %}', /^a.md:1: .*render/],
  ['{{#each user.orders}}{{id}}{{/each}}', /^a.md:1: .*\{\{#each user.orders\}\}.*render/],
  ['{{ plan | upper }}', /^a.md:1: .*render/],
  ['{{{plan}}}', /^a.md:1: .*render/],
  [
    'Hi.\n{{ user.nmae }} {{user.constructor}}',
    /^a.md:2: .*\{\{ user.nmae \}\} and \{\{user.constructor\}\}.* 2 cases.*"vars"/,
  ],
  ['The plan is {plan}.', /^a.md:1: .*\{plan\}.*two braces/],
])('says once that %j is sent as written', async (prompt, message) => {
  const { problems } = await validate({ 'a.md': prompt, 'a.eval.yaml': suite(VARS) });
  expect(problems).toEqual([expect.stringMatching(message)]);
});

it('says so in a run too', async () => {
  const gate = await createGate({ ...CONFIG, 'a.md': 'Hi', 'a.eval.yaml': suite({}) }, () => 'Ok');
  gate.write({ 'a.md': '{% include "rules.md" %}' });
  expect((await gate.run()).stdout).toContain('render: COMMAND');
});

it.each([
  ['an input', { 'a.md': 'Hi', 'a.eval.yaml': suite(VARS, 'I am {{usr}}') }, /^a.eval.yaml:3: .*\{\{usr\}\}/],
  [
    'a skill',
    { 's/SKILL.md': skill('s', 'Helps.', 'Plan: {{plan}}'), 'a.eval.yaml': suite(VARS, 'Hi', 's/SKILL.md') },
    /^s\/SKILL.md:5: .*\{\{plan\}\}/,
  ],
  [
    'another encoding',
    { 'a.md': Buffer.from('b068b4da', 'hex'), 'a.eval.yaml': suite({}) },
    /^a.md:1: This file is not UTF-8/,
  ],
])('says what the model gets wrongly from %s', async (_name, files, message) => {
  expect((await validate(files)).problems).toEqual([expect.stringMatching(message)]);
});

it.each([
  [
    'JSON',
    { 'a.md': 'Reply {"a":{"b":{{plan}}}} or {{"ok": true}} or {score}.', 'a.eval.yaml': suite(VARS) },
  ],
  ['a question about templates', { 'a.md': 'Hi', 'a.eval.yaml': suite({}, 'What is {{ item }}?') }],
  [
    'instructions',
    { 'AGENTS.md': 'Use {% url %} and {{ x }}.', 'a.eval.yaml': suite({}, 'Hi', 'AGENTS.md') },
  ],
])('says nothing of %s', async (_name, files) => {
  expect((await validate(files)).problems).toEqual([]);
});
