import { expect, test } from 'vitest';
import type { Script } from './timbal-endpoint.js';
import { timbalGate } from './timbal-gate.js';

const CONFIG = 'suites:\n  - cases: evals.yaml\n    host: {timbal: "agent.py::agent"}\n';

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

test('a float argument compares as Python prints it', async () => {
  const evals = ['7.0', '7'].map(
    (number) => `- name: as ${number}
  turns:
    - input: Where is order 7?
      steps: {validators: {contains: [{name: find_order, input: {number: ${number}}}]}}
`,
  );
  const config = `${CONFIG}control: false\ngate: {max_trials: 1}\n`;
  const files = {
    'agent.py': SHOP_AGENT.replace(': int', ': float'),
    'evals.yaml': evals.join(''),
    'stepgate.yaml': config,
  };
  const gate = await timbalGate('timbal1', files, (asked) =>
    asked.results.length === 0 ? { calls: [['find_order', '{"number": 7.0}']] } : { text: 'Shipped.' },
  );
  expect((await gate.run()).cases.map(({ head }) => head.passed)).toEqual([1, 0]);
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
