import { expect, test } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { type Asked, call } from '../support/model-server.js';
import type { Files } from '../support/repository.js';

const SEARCH = 'consultant_retrieve_context_objs';
const LIST = 'consultant_list_kb_files';
const READ = 'consultant_get_context_obj_lines';

const FILES: Files = {
  'stepgate.yaml': 'model: scripted\ncontrol: false\n',
  'a.md': 'Help.',
  'private.md': 'The zebra plan.',
  'kb/policies/Returns.md':
    '\uFEFF# Returns\r\n\r\nSend it back in 30 days.\r\n\r\n## Refunds\r\n\r\nMoney is refunded in a week.\r\n',
  'kb/shipping.txt': Buffer.from('\uFEFFParcels ship on Mondays.', 'utf16le'),
  'kb/運費.md': '# 配送\n\n離島運費另計。\n\n# 關稅\n\n進口稅由收件人負擔。\n',
  'kb/简体.md': '会员积分每年清零。\n',
  'kb/logo.png': Buffer.from([0x89, 0x50, 0, 0, 0, 1, 2, 3, 0]),
  'kb/link.md': { symlink: '../private.md' },
};

/** What each call returns. A call may be made from the results so far. */
async function resultsOf(
  calls: [string, object | ((results: any[]) => object)][],
  settings = {},
  files: Files = {},
) {
  const parse = ({ results }: Asked) =>
    results.map((text) => (text.startsWith('{') ? JSON.parse(text) : text));
  const cases = [{ name: 'a', input: 'Hi', output: 'Done' }];
  const gate = await createGate(
    { ...FILES, ...files, 'a.eval.yaml': yaml({ target: 'a.md', knowledge: 'kb', ...settings, cases }) },
    (asked) => {
      const [name, input] = calls[asked.results.length] ?? [];
      return name ? call(name, typeof input === 'function' ? input(parse(asked)) : input) : 'Done';
    },
  );
  const { requests } = await gate.run(['--base', 'none']);
  const last = requests.find(({ results }) => results.length === calls.length)!;
  return { results: parse(last), tools: last.tools };
}

test('search finds passages in English and both Chinese scripts, with their lines', async () => {
  const { results } = await resultsOf([
    [SEARCH, { question: 'When is my refund?' }],
    [SEARCH, { question: '寄到離島要多少錢？' }],
    [SEARCH, { question: '', keywords: ['稅'] }],
    [SEARCH, { question: '积分会过期吗' }],
    [SEARCH, { keywords: 'shipped parcel', max_results: '1' }],
    [SEARCH, { question: 'zebra' }],
  ]);
  expect(results.map(({ passages }) => passages)).toMatchObject([
    [
      {
        path: 'policies/Returns.md',
        line_start: 5,
        line_end: 7,
        text: '## Refunds\n\nMoney is refunded in a week.',
      },
    ],
    [{ path: '運費.md', line_start: 1, line_end: 3 }],
    [{ path: '運費.md', line_start: 5, line_end: 7 }],
    [{ path: '简体.md' }],
    [{ text: 'Parcels ship on Mondays.' }],
    [],
  ]);
});

test('lists the text files inside the folder, and reads one by its id', async () => {
  const { results } = await resultsOf([
    [LIST, {}],
    [LIST, { pattern: 'returns' }],
    [LIST, { pattern: '*.md', max_results: 1 }],
    [
      READ,
      ([, { files }]) => ({ knowledge_node_id: files[0].knowledge_node_id, line_start: 7, line_end: 99 }),
    ],
  ]);
  expect(results[0].files.map(({ path }: any) => path)).toEqual([
    'policies/Returns.md',
    'shipping.txt',
    '简体.md',
    '運費.md',
  ]);
  expect(results.slice(1)).toMatchObject([
    { files: [{ path: 'policies/Returns.md', lines: 7 }], total: 1 },
    { files: [{ path: 'policies/Returns.md' }], total: 3 },
    { line_start: 7, line_end: 7, text: 'Money is refunded in a week.' },
  ]);
});

test('an id outlives edits to its file and to the folder', async () => {
  const idWith = async (files: Files) =>
    (await resultsOf([[LIST, { pattern: 'ship' }]], {}, files)).results[0].files[0].knowledge_node_id;
  expect(await idWith({ 'kb/a.md': 'New.', 'kb/shipping.txt': 'Edited.' })).toBe(await idWith({}));
});

test('bad arguments get an error that the model can act on', async () => {
  const first = (range: object) => (results: any[]) => ({
    knowledge_node_id: results[0].files[0].knowledge_node_id,
    ...range,
  });
  const { results } = await resultsOf([
    [LIST, {}],
    [SEARCH, {}],
    [LIST, { pattern: 7 }],
    [READ, { knowledge_node_id: '../private.md' }],
    [READ, first({ line_start: 0 })],
    [READ, first({ line_start: 3, line_end: 2 })],
    [READ, first({ line_start: 8 })],
  ]);
  expect(results.slice(1)).toEqual(
    [
      'Say what to search',
      'must be a string',
      'No file has the id',
      '1 or more',
      'not be less',
      'has 7 lines',
    ].map((text) => expect.stringMatching(new RegExp(`^Error: .*${text}`))),
  );
});

test('a redescribed tool still searches, and a mock answers before the folder does', async () => {
  const { results, tools } = await resultsOf(
    [
      [SEARCH, { question: 'Mondays' }],
      [LIST, {}],
    ],
    {
      tools: [{ name: SEARCH, description: 'Only for policy questions.' }],
      tool_results: { list_kb_files: { error: 'Down.' } },
    },
  );
  expect(tools).toMatchObject([
    { name: SEARCH, description: 'Only for policy questions.' },
    { name: LIST },
    { name: READ },
  ]);
  expect(results).toMatchObject([{ passages: [{ path: 'shipping.txt' }] }, 'Error: Down.']);
});

test("a skill's evals folder is no part of a knowledge folder that holds it", async () => {
  const { results } = await resultsOf(
    [[SEARCH, { question: 'okapi' }]],
    {},
    {
      'kb/skill/SKILL.md': '---\nname: skill\ndescription: Names animals.\n---\nName it.\n',
      'kb/skill/evals/expected.md': 'The answer is okapi.',
    },
  );
  expect(results).toEqual([{ passages: [] }]);
});
