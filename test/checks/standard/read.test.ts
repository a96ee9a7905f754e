import { expect, test } from 'vitest';
import { load } from '../../suite/load.js';

const WEB = 'consultant_search_web';
const FETCH = 'consultant_fetch_web_content';
const TOOLS = `tools: [{name: ${WEB}}, {name: ${FETCH}}, {name: get_order}, {name: lookup}]`;

/** The standard's first line is line 7 of the file. */
async function read(standard: string, settings = TOOLS) {
  const block = standard.replace(/^/gm, '      ');
  const { suite, problems } = await load({
    'a.eval.yaml': `target: a.md\n${settings}\ncases:\n  - name: a\n    input: Hi\n    standard: |\n${block}\n`,
  });
  return { check: suite?.cases[0]?.spec.checks[0], problems };
}

test.each([
  ['Required tool:', 'Parameter requirement:', 'Result requirement:', 'Final answer requirement:', '- '],
  ['REQUIRED TOOLS', 'PARAMETERS', 'RESULTS', 'FINAL ANSWER', '* '],
  ['## Required tools', '### Parameter requirements:', '# Results #', '## **Final answer**', '1. '],
  ['**Required tools:**', '**Parameter requirements**:', '__Results__', '**Response**', '2) '],
  ['必要工具：', '參數要求：', '結果要求：', '最終回答要求：', '1、'],
  ['必需工具:', '参数要求', '结果要求', '最终答案要求', '• '],
  ['1. Required tools:', '2. Parameters:', '3. Results:', '4. Final answer:', '   - '],
])('reads headings like %s', async (tools, parameters, results, answer, bullet) => {
  const lines = [
    tools,
    `${bullet}get_order`,
    parameters,
    `${bullet}P`,
    results,
    `${bullet}R`,
    answer,
    `${bullet}A`,
  ];
  expect(await read(lines.join('\n'))).toMatchObject({
    check: { tools: [{ tool: 'get_order' }], parameters: ['P'], results: ['R'], answer: ['A'], other: [] },
    problems: [],
  });
});

test.each([
  [`Search Web (\`${WEB}\`)`, [{ tool: WEB }]],
  [`搜尋網頁（${WEB}）`, [{ tool: WEB }]],
  ['Order look-up (`get_order`).', [{ tool: 'get_order' }]],
  ['`search_web`', [{ tool: WEB }]],
  ['Call `lookup`', [{ tool: 'lookup' }]],
  ['**get_order**, lookup and search_web', [{ tool: 'get_order' }, { tool: 'lookup' }, { tool: WEB }]],
  [
    `Fetch Web Page Content (\`${FETCH}\`) when a link is\n  not enough`,
    [{ tool: FETCH, when: 'a link is not enough' }],
  ],
  ['get_order (only if an id is given)', [{ tool: 'get_order', when: 'an id is given' }]],
  ['If an id is given, call `get_order`', [{ tool: 'get_order', when: 'an id is given' }]],
  ['lookup, unless it is a greeting', [{ tool: 'lookup', when: 'unless it is a greeting' }]],
  [`\`${FETCH}\`，當需要開啟網頁時`, [{ tool: FETCH, when: '需要開啟網頁時' }]],
])('reads the required tool "%s"', async (line, tools) => {
  const { check, problems } = await read(`Required tools:\n- ${line}`);
  expect(check).toEqual(expect.objectContaining({ tools, other: [] }));
  expect(problems).toEqual([]);
});

test.each([
  '`get_order` or `lookup`',
  'Do not call `lookup`',
  '`lookup` must not be used',
  'None',
  'Whatever finds the order',
])('"%s" demands no tool, and goes to the judge with a warning', async (line) => {
  const { check, problems } = await read(`Required tools:\n- ${line}`);
  expect(check).toMatchObject({ tools: [], other: [`Required tools: ${line}`] });
  expect(problems).toEqual([expect.stringMatching(/a\.eval\.yaml:8.*the judge decides it/)]);
});

test('keeps wrapped lines, nested bullets, loose prose and unknown sections', async () => {
  const { check, problems } = await read(`Stay polite.
Required tool: get_order exactly once
Parameters:
- The id is the one that
the user gave.
- The query names both of these:
  - the item
  - the fault
- Result: is no heading here
- 關鍵字要包含
  退貨
Forbidden tools:
- issue_refund
Tone: calm`);
  expect(problems).toEqual([]);
  expect(check).toMatchObject({
    tools: [{ tool: 'get_order' }],
    parameters: [
      'The id is the one that the user gave.',
      'The query names both of these: - the item - the fault',
      'Result: is no heading here',
      '關鍵字要包含退貨',
    ],
    other: [
      'Stay polite.',
      'Required tool: get_order exactly once',
      'Forbidden tools: issue_refund',
      'Tone: calm',
    ],
  });
});

test.each(['Search Web', 'search web', '搜尋網頁'])(
  'the display name "%s" resolves, with a warning',
  async (name) => {
    expect(await read(`Required tool:\n- ${name}`)).toMatchObject({
      check: { tools: [{ tool: WEB }] },
      problems: [expect.stringMatching(new RegExp(`:8.*display name, read as "${WEB}"`))],
    });
  },
);

test.each([
  ['Required tools:\n\nResult requirements:', /:6.*nothing to check/, false],
  ['Required tools:\n- lookup\n- `consultant_payment`', /:9.*does not offer "consultant_payment"/, false],
  ['Required tools:\n- list_kb_files', /:8.*Set "knowledge"/, false],
  ['Required tools:\n- lookup\nResults:', /:9.*Nothing is listed under "Results"/, true],
  ['Required tools:\n- get_ordre', /:8.*Did you mean "get_order"/, true],
  [`Required tools:\n- Search Web (\`${FETCH}\`)`, /:8.*display name of/, true],
])('reports %j', async (standard, problem, loads) => {
  const { check, problems } = await read(standard);
  expect(problems).toEqual([expect.stringMatching(problem)]);
  expect(check !== undefined).toBe(loads);
});

test("the user's own agent brings its tools, under its own names", async () => {
  expect(
    await read('Required tools: consultant_payment, search_web', 'host: {command: ./agent}'),
  ).toMatchObject({
    check: { tools: [{ tool: 'consultant_payment' }, { tool: 'search_web' }] },
    problems: [],
  });
});

test.each(['forbidden tools:', 'Forbidden tools', '\nOptional tools', 'never call:', '禁止使用的工具'])(
  'does not require the tools under %j',
  async (heading) => {
    const { check } = await read(`Required tools\n- get_order\n${heading}\n- lookup`);
    expect(check).toMatchObject({
      tools: [{ tool: 'get_order' }],
      other: [`${heading.trim().replace(':', '')}: lookup`],
    });
  },
);
