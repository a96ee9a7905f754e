import { describe, expect, test } from 'vitest';
import {
  CONFIG,
  config,
  GREETING,
  obedient,
  PROMPT,
  SEARCH,
  suite,
  supportDesk,
} from '../gate/support-desk.js';
import { yaml } from '../support/cli.js';
import type { Files } from '../support/repository.js';

test('a new stepgate.yaml is compared with the model that the workflow names', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': null }, (asked) =>
    asked.model === 'worse' ? 'Hello!' : obedient(asked),
  );
  gate.write({ 'stepgate.yaml': config({ model: 'worse' }) });
  expect((await gate.run(['--model', 'good'])).statuses.refund).toBe('regressed');
});

describe('the order of keys', () => {
  const schema = (...names: string[]) => ({
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  });
  const tools = (parameters: object) => [{ ...SEARCH, parameters }];
  test.each<[string, (order: object) => Files]>([
    ["a tool's schema", (order) => ({ 'desk.eval.yaml': suite(undefined, { tools: tools(order) }) })],
    [
      'a result',
      (order) => ({ 'desk.eval.yaml': suite(undefined, { tools: [{ ...SEARCH, result: order }] }) }),
    ],
    [
      "a model's response format",
      (order) => ({
        'stepgate.yaml': config({ model: { name: 'scripted', params: { response_format: order } } }),
      }),
    ],
    [
      'a one-line entry of the config',
      (order) => ({
        'desk.eval.yaml': yaml({ target: 'prompt.md', cases: [GREETING] }),
        'stepgate.yaml': JSON.stringify({
          ...CONFIG,
          suites: [{ cases: 'desk.eval.yaml', tools: tools(order) }],
        }),
      }),
    ],
  ])('in %s runs the suite', async (_name, filesWith) => {
    const gate = await supportDesk(filesWith(schema('reason', 'query')));
    gate.write(filesWith(schema('query', 'reason')));
    expect((await gate.run()).statuses.greeting).toBe('passed');
  });
});

test('a prompt whose new name changes what is filled in is run', async () => {
  const text = `${PROMPT}Greet \${input:name}.`;
  const gate = await supportDesk({ 'prompt.md': text });
  gate.write({
    'prompt.md': null,
    'a.prompt.md': text,
    'desk.eval.yaml': suite(undefined, { target: 'a.prompt.md' }),
  });
  expect((await gate.run()).statuses.greeting).toBe('passed');
});
