import { describe, expect, test } from 'vitest';
import { yaml } from '../support/cli.js';
import type { Script } from './timbal-endpoint.js';
import { environmentOf, RELEASES, timbalGate } from './timbal-gate.js';

const AGENT = `from timbal import Agent
from timbal.tools import WebSearch
from arithmetic import add

print("loading")


def explode() -> str:
    raise ValueError("no stock")


def chart() -> str:
    import a_package_that_is_not_installed


MODEL = "openai/gpt-4.1-mini"
helper = Agent(name="helper", description="Adds.", model=MODEL, system_prompt="helper", tools=[add])
agent = Agent(name="main", model=MODEL, tools=[add, explode, chart, helper, WebSearch()])
`;

function filesFor(testCase: object, suite: object = {}) {
  const cases = [{ name: 'one', output: { contains: 'done' }, ...testCase }];
  return {
    'agent.py': AGENT,
    'arithmetic.py': 'def add(a: int, b: int) -> int:\n    return a + b\n',
    'stepgate.yaml': 'gate: {max_trials: 2}\n',
    'agent.eval.yaml': yaml({ host: { timbal: 'agent.py::agent' }, ...suite, cases }),
  };
}
const GO = filesFor({ input: 'Go' });
const done: Script = () => ({ text: 'done' });
const calling =
  (tool: string): Script =>
  ({ results }) =>
    results.length > 0 ? { text: 'done' } : { calls: [[tool, {}]] };
const refusing = (status: number) => (response: any) =>
  response
    .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' })
    .end('{"error":{"message":"refused"}}');
const delegate = { calls: [['helper', { prompt: 'Sum' }]] } as ReturnType<Script>;

describe.each(RELEASES)('%s', (release) => {
  test('traces tools, sub-agents and provider-side tools over a conversation', async () => {
    const history = [
      { role: 'user', content: 'Adiós' },
      {
        role: 'assistant',
        tool_calls: [{ id: 'c', type: 'function', function: { name: 'add', arguments: '{}' } }],
      },
      { role: 'tool', tool_call_id: 'c', content: 'earlier result' },
      { role: 'assistant', content: 'Hello' },
    ];
    const files = filesFor({ history, turns: [{ input: 'Add' }, { input: 'Delegate' }] });
    const gate = await timbalGate(release, files, ({ input, results }) => {
      if (results.length > 0) return { text: `done ${input}`, searches: input === 'Add' ? 2 : 0 };
      return input === 'Delegate' ? delegate : { calls: [['add', { a: 2, b: 3 }]] };
    });
    const { report, cases } = await gate.run();
    expect(report.verdict, report.reasons.join()).toBe('PASS');
    const trace = cases[0]!.trials.head[0]!.trace;
    expect(trace.turns[0]?.steps).toMatchObject([
      { tool: 'add', input: { a: 2, b: 3 }, result: 5 },
      { tool: 'web_search' },
    ]);
    expect(Object.values(trace.turns[0]!.steps[1]!.meters!)).toEqual([2]);
    expect(trace.turns[1]?.steps.map(({ tool }) => tool)).toEqual(Array(4).fill('helper'));
    expect(trace.spans?.map(({ name }) => name)).toEqual(['llm', 'add', 'llm', 'llm', 'helper', 'llm']);
    expect(trace.spans?.[4]?.children.map(({ name }) => name)).toEqual(['llm', 'add', 'llm']);
    expect(trace.usage).toEqual({ inputTokens: 600, outputTokens: 120 });
    const second = gate.endpoint.requests.find(({ input }) => input === 'Delegate');
    expect(JSON.stringify(second?.body.input)).toMatch(
      /Adiós.*earlier result.*Hello.*"Add".*"5".*done Add.*Delegate/,
    );
  });

  test("a tool's exception fails the trial", async () => {
    const { cases, summary } = await (await timbalGate(release, GO, calling('explode'))).run();
    expect(cases[0]?.head).toMatchObject({ passed: 0 });
    expect(cases[0]?.status).not.toBe('error');
    expect(summary.tests_failed[0].execution_error).toMatchObject({
      type: 'ValueError',
      message: 'no stock',
    });
  });

  test.each<[string, Script, RegExp]>([
    ['a rate limit', () => refusing(429), /RateLimitError/],
    ['a bad key', () => refusing(401), /no key that works/],
    ['a dropped connection', () => (response) => response.destroy(), /APIConnectionError/],
    ['an empty stream', () => (response) => response.end(), /its model/],
    [
      "a sub-agent's server error",
      ({ system, results }) =>
        system === 'helper' ? refusing(500) : results[0] ? { text: 'done' } : delegate,
      /InternalServerError/,
    ],
    ['a package that a tool lacks', calling('chart'), /lacks a package.*a_package_that.*setup/],
  ])('%s is an error, not an outcome', async (_name, script, message) => {
    const { exitCode, cases } = await (await timbalGate(release, GO, script)).run();
    expect(cases[0]).toMatchObject({ status: 'error', explanations: [expect.stringMatching(message)] });
    expect(exitCode).toBe(2);
  });

  test('sends no trace to the platform, even when the agent sets up its keys', async () => {
    const platform = { API_HOST: '127.0.0.1:9', API_KEY: 'made-up', ORG_ID: '1', APP_ID: '2' };
    const agent = `import os
from timbal import Agent
from timbal.state import get_run_context
os.environ.update({"TIMBAL_" + name: value for name, value in ${JSON.stringify(platform)}.items()})
def provider() -> str:
    return get_run_context()._tracing_provider.__name__
agent = Agent(name="main", model="openai/gpt-4.1-mini", tools=[provider])
`;
    const { cases } = await (
      await timbalGate(release, { ...GO, 'agent.py': agent }, calling('provider'))
    ).run();
    expect(cases[0]?.trials.head[0]?.trace.turns[0]?.steps[0]?.result).toBe('InMemoryTracingProvider');
  });
});

test('uses the .venv that setup made', async () => {
  const files = filesFor({ input: 'Go' }, { setup: `ln -s '${environmentOf('timbal2')}' .venv` });
  const { cases } = await (await timbalGate('timbal1', files, done)).run(undefined, {
    PATH: process.env.PATH,
  });
  expect(cases[0]?.status).toBe('passed');
});

test.each([
  [
    'Timbal is missing',
    filesFor({ input: 'Go' }, { setup: 'python3 -m venv --without-pip .venv' }),
    /cannot import Timbal.*setup/,
  ],
  ['the file does not parse', { ...GO, 'agent.py': 'agent = (' }, /could not be loaded \(SyntaxError/],
  ['the name is no agent', { ...GO, 'agent.py': 'agent = 3' }, /not a Timbal Agent/],
])('says what to do when %s', async (_name, files, message) => {
  const { exitCode, cases } = await (await timbalGate('timbal1', files, done)).run();
  expect([exitCode, cases[0]?.explanations[0]]).toEqual([2, expect.stringMatching(message)]);
});
