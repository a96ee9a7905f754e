import { expect, test } from 'vitest';
import type { Script } from './timbal-endpoint.js';
import { timbalGate } from './timbal-gate.js';

const CONFIG = 'suites:\n  - cases: evals.yaml\n    host: {timbal: "agent.py::agent"}\n';

// The example of Timbal's page on tool usage validation, which must run as it is.
const SEARCH_AGENT = `from timbal import Agent
from timbal.tools import WebSearch


agent = Agent(
    name="search_agent",
    model="openai/gpt-4.1-mini",
    tools=[WebSearch()],
)
`;
const SEARCH_EVALS = `- name: eval_search_workflow
  description: Test search agent uses web_search tool with correct query parameter
  turns:
    - input: "Find information about renewable energy trends in the web"
      steps:
        validators:
          contains:
            - name: web_search
          not_contains:
            - name: search_table
`;
const SEARCH = { 'agent.py': SEARCH_AGENT, 'evals.yaml': SEARCH_EVALS, 'stepgate.yaml': CONFIG };
const FROM_TABLE = 'I found information about renewable energy trends in the database table.';

const searcher: Script = ({ body, results }) => {
  if (results.length > 0) return { text: FROM_TABLE };
  if (!body.tools.some(({ name }: any) => name === 'search_table'))
    return { searches: 1, text: 'Solar grows.' };
  return { calls: [['search_table', { query: 'renewable energy trends' }]] };
};

const PASSED = {
  total_files: 1,
  total_tests: 1,
  total_validations: 2,
  inputs_passed: 0,
  inputs_failed: 0,
  outputs_passed: 0,
  outputs_failed: 0,
  steps_passed: 1,
  steps_failed: 0,
  execution_errors: 0,
  tests_failed: [],
};
const printed = (summary: object) => `${JSON.stringify(summary, null, 2)}\n`;

test('the search example passes on Timbal 1.3, with the documented summary.json', async () => {
  const gate = await timbalGate('timbal1', SEARCH, searcher);
  const { report, summaryText } = await gate.run(['--all']);
  expect(report.verdict, report.reasons.join()).toBe('PASS');
  expect(summaryText).toBe(printed(PASSED));
  expect(gate.endpoint.requests[0]?.body).toMatchObject({ stream: true, tools: [{ type: 'web_search' }] });
});

test('it fails with the documented summary.json once the agent searches a table', async () => {
  const gate = await timbalGate('timbal1', SEARCH, searcher);
  const tool = 'def search_table(query: str) -> str:\n    return "3 rows"\n\n\nagent =';
  gate.write({ 'agent.py': SEARCH_AGENT.replace('agent =', tool).replace('()]', '(), search_table]') });
  const { exitCode, summaryText } = await gate.run([]);
  expect(exitCode).toBe(1);
  const failure = {
    test_name: 'eval_search_workflow',
    test_path: 'evals.yaml::eval_search_workflow',
    input: { prompt: ['Find information about renewable energy trends in the web'] },
    reason: ['steps'],
    execution_error: null,
    input_passed: null,
    input_explanations: [],
    output_passed: null,
    output_explanations: [],
    actual_output: { text: FROM_TABLE, files: [] },
    expected_output: null,
    steps_passed: false,
    steps_explanations: ["No step found with tool 'web_search'.", "Step found with tool 'search_table'."],
    actual_steps: [{ tool: 'search_table', input: { query: 'renewable energy trends' } }],
    expected_steps: { contains: [{ name: 'web_search' }], not_contains: [{ name: 'search_table' }] },
  };
  expect(summaryText).toBe(printed({ ...PASSED, steps_passed: 0, steps_failed: 1, tests_failed: [failure] }));
});

const SHOP_AGENT = `from timbal import Agent

PROMPT = "Look every order up before you answer."


def find_order(number: int) -> str:
    return "shipped"


agent = Agent(name="shop", model="openai/gpt-4.1-mini", system_prompt=PROMPT, tools=[find_order])
`;
const clerk: Script = ({ system, results }) =>
  system.includes('Look every order up') && results.length === 0
    ? { calls: [['find_order', { number: 7 }]] }
    : { text: `It is ${results[0] ?? 'on its way'}.` };

test('a bad edit to the prompt is a FAIL with a step diff', async () => {
  const evals = `- name: order
  turns:
    - input: Where is order 7?
      steps: {validators: {contains: [{name: find_order, input: {number: 7}}]}}
`;
  const files = { 'agent.py': SHOP_AGENT, 'evals.yaml': evals, 'stepgate.yaml': CONFIG };
  const gate = await timbalGate('timbal1', files, clerk);
  gate.write({ 'agent.py': SHOP_AGENT.replace('Look every order up before you answer.', 'Be quick.') });
  const { report, cases } = await gate.run([]);
  expect(report.verdict).toBe('FAIL');
  expect(cases).toMatchObject([{ status: 'regressed', stepDiff: [{ op: 'removed', tool: 'find_order' }] }]);
});

test('a file in the current dialect runs on Timbal 2', async () => {
  const evals = `- name: order
  runnable: agent.py::agent
  params: {prompt: "Where is order 7?"}
  output: {contains!: shipped}
  seq!:
    - llm
    - find_order: {input: {number: {eq!: 7}}}
    - llm
- name: wrong
  runnable: agent.py::agent
  params: {prompt: "Where is order 7?"}
  seq!: [llm]
`;
  const files = { 'agent.py': SHOP_AGENT, 'evals.yaml': evals, 'stepgate.yaml': CONFIG };
  const { cases, report } = await (await timbalGate('timbal2', files, clerk)).run();
  expect(
    cases.map(({ status }) => status),
    report.reasons.join(),
  ).toEqual(['passed', 'failing']);
});

test('attachments, keyword arguments and another runnable reach Timbal 2', async () => {
  const other = `from timbal import Agent
def flaky() -> str:
    raise ValueError("try later")
agent = Agent(name="other", model="openai/gpt-4.1-mini", tools=[flaky])
`;
  const turns = `- name: attached
  turns:
    - input: {prompt: ["Read this", "@note.md"], system_prompt: From the test}
      output: {content: {contains: [days]}}
`;
  const current = `- name: recovers
  runnable: other.py::agent
  params: {prompt: Try}
  flaky: {error: {contains!: try later}}
`;
  const files = {
    'agent.py': SHOP_AGENT,
    'other.py': other,
    'note.md': 'Refunds take 30 days.',
    'evals.yaml': turns,
    'eval_other.yaml': current,
    'stepgate.yaml': `${CONFIG}  - cases: eval_other.yaml\n    host: {timbal: "agent.py::agent"}\n`,
  };
  const gate = await timbalGate('timbal2', files, ({ input, results }) =>
    input === 'Try' && results.length === 0 ? { calls: [['flaky', {}]] } : { text: input },
  );
  const { cases, report } = await gate.run();
  expect(
    cases.map(({ status }) => status),
    report.reasons.join(),
  ).toEqual(['passed', 'passed']);
  expect(gate.endpoint.requests.find(({ input }) => input.includes('30 days'))?.system).toBe('From the test');
});
