// Cases in other tools' formats.
import type { Scenario } from '../replay.js';
import { config, markdown, POLICY, refund, SEARCH, SEARCH_TOOL, WRONG_POLICY, yaml } from './parts.js';

const skill = (body: string) => markdown({ name: 'notes', description: 'Writes refund notes.' }, body);

const EVALS = {
  skill_name: 'notes',
  evals: [
    {
      id: 1,
      prompt: 'Write my refund notes.',
      expected_output: 'Gives the period.',
      files: ['evals/files/order.txt'],
      assertions: [
        'Promises nothing',
        { type: 'contains_phrase', phrase: '30 days' },
        { type: 'not_contains', phrase: 'sorry' },
        { type: 'contains_pattern', pattern: '^Refunds' },
        { type: 'not_contains_pattern', pattern: 'S[o]rry' },
      ],
      must_not: ['Invent a fee'],
      expected_script: 'notes.py',
      expected_skill: 'notes',
    },
    { id: 2, prompt: 'More notes, please.' },
  ],
};

export const promptFile = (word: string) =>
  yaml({
    name: 'Desk',
    description: 'Answers about refunds.',
    model: 'openai/desk',
    modelParameters: { temperature: 0 },
    messages: [
      { role: 'system', content: `Be ${word}. ${POLICY}` },
      { role: 'user', content: '{{input}}' },
    ],
    testData: [{ input: 'Is a refund late?', expected: 'Refunds take 30 days.' }],
    evaluators: [
      { name: 'whole', string: { equals: '{{expected}}' } },
      { name: 'period', string: { contains: '30 days' } },
      { name: 'start', string: { startsWith: 'refunds' } },
      { name: 'end', string: { endsWith: 'days.' } },
      {
        name: 'helpful',
        llm: {
          modelId: 'openai/critic',
          systemPrompt: 'You review replies.',
          prompt: 'Reply good or bad: {{completion}} for {{input}}',
          choices: [
            { choice: 'good', score: 1 },
            { choice: 'bad', score: 0 },
          ],
        },
      },
      ...['similarity', 'coherence', 'fluency', 'relevance', 'groundedness'].map((name) => ({
        name,
        uses: `github/${name}`,
      })),
    ],
  });

const CSV = `name,question,expected,contains,contains_any,not_contains,regex,steps,not_steps,assertions,tags,notes,vars.plan
csv,Can I get a refund?,Gives the period,30 days,take,sorry,^Refunds,search_kb,get_order,Is polite,"a, b",A note,pro
`;

const JSON_LINE = {
  id: 'jsonl',
  messages: [
    { role: 'user', content: 'I am Ana.' },
    { role: 'assistant', content: 'Hello, Ana.' },
    { role: 'user', content: 'Can I get a refund?' },
  ],
  output: 'Refunds take 30 days.',
  vars: { plan: 'pro' },
  limits: { steps: 3 },
  tool_results: { search_kb: '30 days' },
};

const SEARCHED = { name: 'search_kb' };
const TOKENS = { 'desk:input_text_tokens': { min: 1, max: 500 } };

const TIMBAL_TURNS = yaml([
  {
    name: 'turns_dialect',
    description: 'Every validator of the turns dialect.',
    turns: [
      { input: 'My name is Ana.', output: 'Hello, Ana.' },
      {
        input: {
          prompt: ['Can I get a refund?', '@order.txt'],
          plan: { value: 'pro', validators: { equals: 'pro' } },
          validators: { usage: TOKENS },
        },
        steps: {
          validators: {
            contains: [
              {
                ...SEARCHED,
                input: { query: { validators: { contains: 'refund' } } },
                validators: { time: { max: 5 }, usage: TOKENS },
              },
              { name: 'get_order', input: { id: [7, 8] } },
            ],
            not_contains: ['send_mail'],
            contains_any: [SEARCHED],
            contains_ordered: [SEARCHED, 'get_order'],
            equals: [SEARCHED, 'get_order'],
            semantic: ['Searches first'],
            usage: TOKENS,
          },
        },
        output: {
          content: {
            validators: {
              contains: ['30 days'],
              not_contains: ['sorry'],
              contains_any: ['take'],
              equals: 'Refunds take 30 days.',
              regex: '^Refunds',
              semantic: 'Gives the period',
            },
          },
          validators: { time: { min: 0.1, max: 30 }, usage: { 'desk:output_text_tokens': { equals: 10 } } },
        },
      },
    ],
  },
]);

const TIMBAL_SPANS = yaml([
  {
    name: 'current_dialect',
    description: 'Every validator of the current dialect.',
    tags: ['billing'],
    runnable: 'agent.py::agent',
    params: { prompt: 'Can I get a refund?', plan: 'pro' },
    env: { REGION: 'north' },
    timeout: 60000,
    output: {
      'contains!': { value: 'refunds', transform: ['lowercase', 'trim', 'collapse_whitespace'] },
      'contains_all!': ['30', 'days'],
      'contains_any!': ['take', 'need'],
      'not_contains!': 'sorry',
      'ne!': 'No.',
      'starts_with!': 'Refunds',
      'ends_with!': 'days.',
      'pattern!': '\\d+',
      'type!': 'string',
      'json!': false,
      'not_null!': true,
      'min_length!': 3,
      'max_length!': 80,
      'semantic!': 'Gives the period',
      'not_semantic!': 'A rhyme',
      'prompt!': 'Is polite',
      'language!': 'English',
      'rubric!': { criteria: [{ criterion: 'Is short', weight: 3 }, 'Is clear'], pass_threshold: 0.75 },
    },
    elapsed: { 'lt!': 5000, 'lte!': 5000, 'gt!': 1, 'gte!': 1 },
    get_order: { output: { mail: { 'email!': true }, items: { 'length!': 2 } } },
    'seq!': [
      'llm',
      { 'parallel!': [{ search_kb: { input: { query: { 'eq!': 'refund' } } } }, 'get_order'] },
      { 'any!': { min: 1, max: 2, contains: ['llm'], not_contains: ['send_mail'] } },
      '...',
    ],
    'parallel!': { spans: ['search_kb', 'get_order'], tolerance: 20 },
  },
  {
    name: 'other_runnable',
    runnable: 'agent.py::helper',
    params: { prompt: 'Is a refund late?' },
    output: { 'eq!': 'Refunds take 30 days.' },
  },
]);

export const TIMBAL_FILES = {
  'agent.py': '# A stand-in runs in place of this agent.\n',
  'order.txt': 'Order 7\n',
  'turns.yaml': TIMBAL_TURNS,
  'eval_spans.yaml': TIMBAL_SPANS,
};
export const TIMBAL_ENTRY = { cases: 'turns.yaml', host: { timbal: 'agent.py::agent' } };

const onDesk = (cases: string) => ({ cases, target: 'desk.md', tools: [SEARCH_TOOL] });

export const OTHER_FORMATS: Record<string, Scenario> = {
  formats: {
    base: {
      'stepgate.yaml': config({
        suites: ['qa/golden.csv', 'qa/golden.jsonl', 'qa/golden.json', 'qa/timbal.yaml'].map(onDesk),
      }),
      'desk.md': SEARCH,
      'qa/golden.csv': CSV,
      'qa/golden.jsonl': `${JSON.stringify(JSON_LINE)}\n`,
      'qa/golden.json': JSON.stringify({ cases: [refund('json')] }),
      'qa/timbal.yaml': '- name: tool_loop\n  params: {prompt: Hello}\n  seq!: [llm, search_kb, llm]\n',
      'short.md': POLICY,
      'short.eval.tsv': 'name\tinput\tcontains\ntsv\tCan I get a refund?\t30 days\n',
      'desk.prompt.yml': promptFile('kind'),
      'skills/notes/SKILL.md': skill(POLICY),
      'skills/notes/evals/evals.json': JSON.stringify(EVALS, null, 2),
      'skills/notes/evals/files/order.txt': 'Order 7\n',
      'skills/notes/evals/eval_queries.json': JSON.stringify([
        { query: 'Tidy my notes.', should_trigger: true },
        { query: 'Sing a song.', should_trigger: false },
      ]),
    },
    head: {
      'desk.md': `Be brief.\n${SEARCH}`,
      'desk.prompt.yml': promptFile('warm'),
      'skills/notes/SKILL.md': skill(`Be brief.\n${POLICY}`),
    },
  },
  timbal: {
    base: {
      ...TIMBAL_FILES,
      'stepgate.yaml': config({ suites: [{ ...TIMBAL_ENTRY, setup: 'echo ready > ready.txt' }] }),
      'other/agent.py': TIMBAL_FILES['agent.py'],
      'other/evalconf.yaml': 'runnable: agent.py::agent\n',
      'other/eval_short.yaml': '- name: configured\n  params: {prompt: Hello}\n  output: {contains!: days}\n',
    },
    head: { 'agent.py': `${TIMBAL_FILES['agent.py']}# Edited.\n` },
    isRendered: true,
  },
  'timbal-regression': {
    base: {
      'stepgate.yaml': config({ suites: [{ ...TIMBAL_ENTRY, target: 'policy.md' }] }),
      'agent.py': TIMBAL_FILES['agent.py'],
      'policy.md': POLICY,
      'turns.yaml': yaml([
        { name: 'period', turns: [{ input: 'Hello', output: { content: { contains: ['30 days'] } } }] },
      ]),
    },
    head: { 'policy.md': WRONG_POLICY },
    isRendered: true,
  },
};
