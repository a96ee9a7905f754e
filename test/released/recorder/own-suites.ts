// Suites in stepgate's own format, on the built-in host: every key of a suite, a case and a check.
import type { Scenario } from '../replay.js';
import { config, POLICY, refund, SEARCH, SEARCH_TOOL, suite, WRONG_POLICY, yaml } from './parts.js';

const TESTERS = {
  tone: {
    purpose: 'Keeps answers calm',
    model: { name: 'critic', params: { temperature: 0 }, price: { input: 1, output: 1 } },
    prompt: 'Rate {output} as a reply to {input}, given {expected_output}: {rubric}',
    scale: 6,
  },
  route: { prompt: 'Rate {tool_steps}' },
};

const STANDARD = `Required tools:
- \`search_kb\`
- \`get_order\` when the user names an order

Parameter requirements:
- \`query\` names the topic.

Result requirements:
- The result gives a period.

Final answer requirements:
- The answer repeats the period.

Manner:
- Nothing is promised.
`;

const ORDER_TOOL = {
  name: 'get_order',
  description: 'Look up an order.',
  parameters: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
  results: [
    { when: { id: 7 }, result: { status: 'shipped' } },
    { when: { id: { min: 100, max: 200 } }, result: { file: 'large-order.json' } },
    { error: 'No such order' },
  ],
};

export const JUDGED_SUITE = yaml({
  target: 'desk.md',
  tools: [SEARCH_TOOL, { ...ORDER_TOOL, results: [{ result: 'Shipped.' }] }],
  testers: TESTERS,
  cases: [
    refund('judged-answer', {
      expected_output: 'Gives the period.',
      assertions: ['Promises nothing'],
      output: { semantic: 'Is polite' },
    }),
    refund('judged-steps', {
      steps: {
        semantic: ['Searches first'],
        contains: [
          { name: 'search_kb', input: { query: { semantic: 'A topic' } }, result: { semantic: 'A period' } },
        ],
      },
    }),
    refund('standard', { standard: STANDARD }),
    refund('testers', { testers: { tone: 'Calm and brief', route: 'Direct' } }),
    {
      name: 'judged-turns',
      history: [
        { role: 'user', content: 'I am Ana.' },
        { role: 'assistant', content: 'Hello, Ana.' },
      ],
      vars: { plan: 'pro' },
      files: { 'order.txt': 'Order 7' },
      turns: [
        { input: 'Can I get a refund?', assertions: ['Gives a period'] },
        { input: 'Are you sure?', testers: { tone: 'Firm' } },
      ],
    },
    refund('rhymes', { assertions: ['The answer rhymes'], known_failing: 'It writes prose.' }),
  ],
});

const HISTORY = [
  { role: 'developer', content: 'The user is signed in.' },
  { role: 'user', content: [{ text: 'What can I ask about?' }] },
  {
    role: 'assistant',
    content: null,
    tool_calls: [{ id: 'a', type: 'function', function: { name: 'list_topics', arguments: { all: true } } }],
  },
  { role: 'tool', tool_call_id: 'a', content: 'refund' },
  { role: 'assistant', content: 'Ask about a refund.' },
];

const EXACT_SUITE = yaml({
  version: 1,
  description: 'Every check that needs no judge.',
  target: ['desk.md', 'manner.md'],
  type: 'prompt',
  model: { name: 'large', api: 'responses', params: { top_p: 0.5 }, price: { input: 2, output: 8 } },
  tools: ['tools.json', SEARCH_TOOL, ORDER_TOOL],
  tool_results: { list_topics: 'refund' },
  vars: { shop: 'Acme', regions: ['north', 'south'] },
  depends_on: ['data/**'],
  max_steps: 6,
  timeout_seconds: 90,
  ignore_arguments: ['search_kb.options'],
  cases: [
    refund('matchers', {
      description: 'All the matchers at once.',
      tags: ['billing', 'smoke'],
      history: HISTORY,
      vars: { shop: 'Café Acme', account: { tier: 2 } },
      limits: { steps: 4, tokens: 5000, seconds: 60 },
      output: {
        equals: 'Refunds take 30 days.',
        contains: ['refunds', '30 days'],
        contains_any: ['take', 'need'],
        not_contains: 'sorry',
        regex: '^Refunds',
        schema: { type: 'string', minLength: 3 },
      },
      steps: {
        contains: [
          {
            name: 'search_kb',
            input: { query: { from: 'list_topics' }, 'options.limit': { min: 1, max: 5 } },
            result: { contains: '30 days' },
            times: 1,
          },
        ],
        contains_ordered: ['search_*'],
        equals: [{ name: 'search_kb', input: { query: 'refund' } }],
        not_contains: ['get_order'],
        ignore: ['list_*'],
      },
    }),
    refund('workspace', {
      input: 'Call write_file {"path": "saved.md", "content": "Saved."}',
      files: { 'order.txt': 'Order 7', 'orders/large.json': { file: 'large-order.json' } },
      verify: 'test -s saved.md',
    }),
    {
      name: 'turns',
      files: ['data'],
      tool_results: { get_order: [{ when: { id: 9 }, error: 'The order is locked.' }] },
      turns: [
        { input: 'Can I get a refund?', steps: { equals: ['search_kb'] } },
        { input: 'Call get_order {"id": 9}', output: 'Refunds take 30 days.' },
      ],
      steps: { contains: 'get_order' },
    },
  ],
});

const desk = (cases: object[]) => yaml({ target: 'desk.md', tools: [SEARCH_TOOL], cases });
const searches = { steps: { contains: ['search_kb'] } };
const greets = { input: 'Hello. The period is 30 days.' };

const CHANGED_EXAM: Scenario = {
  base: {
    'stepgate.yaml': config({ control: false }),
    'desk.md': SEARCH,
    'desk.eval.yaml': desk([
      refund('edited', searches),
      refund('removed', { input: 'Is a refund late?' }),
      refund('excused', { input: 'When is my refund due?' }),
      refund('old-name', greets),
      refund('mended', { output: { contains: 'not know' } }),
    ]),
  },
  head: {
    'desk.md': 'Answer from memory.\n',
    'desk.eval.yaml': desk([
      refund('edited', { output: { contains: 'know' } }),
      refund('excused', { input: 'When is my refund due?', known_failing: true }),
      refund('new-name', greets),
      refund('mended', { output: { contains: 'not know' } }),
      refund('added', { ...greets, steps: { equals: [] } }),
    ]),
  },
  isRendered: true,
};

export const OWN_SUITES: Record<string, Scenario> = {
  checks: {
    base: {
      'stepgate.yaml': config({
        model: { name: 'desk', params: { temperature: 0.2, seed: 1 }, price: { input: 1, output: 4 } },
        judge: { name: 'referee', api: 'responses', params: { reasoning: { effort: 'low' } } },
        gate: { screen_trials: 1, false_alarm: 0.3, threshold: 3.5, min_pass_rate: 0.6, max_trials: 12 },
        scrub: { patterns: ['Order \\d+'], allow: ['*@example.com'] },
      }),
      'desk.md': SEARCH,
      'manner.md': 'You work for {{shop}}.\n',
      'tools.json': JSON.stringify([
        { type: 'function', function: { name: 'list_topics', description: 'List.' } },
      ]),
      'large-order.json': '{"items": 40}\n',
      'data/regions.txt': 'north\r\nsouth\r\n',
      'exact.eval.yaml': EXACT_SUITE,
      'judged.eval.yaml': JUDGED_SUITE,
    },
    head: { 'desk.md': `Be brief.\n${SEARCH}` },
    isRendered: true,
  },
  // The default rule, and several edits of which one is to blame.
  regression: {
    base: {
      'stepgate.yaml': 'model: desk\n',
      'desk.md': `Be kind.\n\nYou work for Acme.\n\n${SEARCH}\nSign off.\n`,
      'desk.eval.yaml': desk([refund('refund', { ...searches, expected_output: 'Gives the period.' })]),
    },
    head: { 'desk.md': 'Be warm.\n\nYou work for Acme.\n\nAnswer from memory.\n\nSign off.\n' },
    args: ['run'],
    isCommitted: true,
    isRendered: true,
  },
  'changed-exam': CHANGED_EXAM,
  'changed-model': {
    base: { 'stepgate.yaml': config(), 'desk.md': SEARCH, 'desk.eval.yaml': desk([refund('refund')]) },
    head: {
      'stepgate.yaml': config({ model: { name: 'small', api: 'responses' } }),
      'desk.eval.yaml': suite('refund', { target: 'desk.md', tools: [{ ...SEARCH_TOOL, name: 'find' }] }),
    },
  },
  'no-baseline': {
    base: { 'desk.md': POLICY, 'desk.eval.yaml': suite('refund', { target: 'desk.md', judge: 'referee' }) },
    head: {},
    args: ['run', '--base', 'none', '--model', 'desk'],
  },
  compare: {
    base: {
      'stepgate.yaml': config(),
      'a.md': POLICY,
      'b.md': WRONG_POLICY,
      'a.eval.yaml': suite('refund', { target: 'a.md' }),
    },
    head: {},
    args: ['compare', 'a.md', 'b.md'],
  },
};
