import { expect, test } from 'vitest';
import { ALONE, agentGate, OK } from '../hosts/process/agents.js';

const ORDER = { status: 'Shipped\nto Zoë', paid: true, note: null, email: 'ann.lee@fastmail.com' };
const FOR_SEVEN = [{ when: { id: 7 }, result: ORDER }];

/** An agent (a test double) that reports these calls to `find`. They may use `mock`, from standard input. */
async function runWith(calls: string, find: unknown) {
  const body = `const mock = asked.tools[0].results.at(-1).result;
say('ok', { steps: [${calls}].map((call) => ({ tool: 'find', input: { id: 7 }, ...call })) });`;
  const gate = await agentGate(body, { tool_results: { find }, cases: [OK, { ...OK, name: 'two' }] });
  return gate.run(ALONE);
}

test.each([
  ['another result', `{ result: 'Pending' }`, ORDER],
  ['a result that scrubbing changed', `{ result: { ...mock, status: 'Pending' } }`, ORDER],
  ['more than the mock', `{ result: { status: 'late', id: 7 } }`, { status: 'late' }],
  ['an error', `{ error: 'The database is down' }`, ORDER],
  ['a call that `when` covers', `{ result: 'Pending' }`, FOR_SEVEN],
  [
    'a call whose argument was scrubbed',
    `{ input: { email: '${ORDER.email}' }, result: 'Pending' }`,
    [{ when: { email: ORDER.email }, result: 'Shipped' }],
  ],
])('%s gets one warning for the suite, which still passes', async (_what, calls, mocks) => {
  const { exitCode, report } = await runWith(calls, mocks);
  expect([exitCode, report.verdict]).toEqual([0, 'PASS']);
  expect(report.problems).toEqual([
    {
      severity: 'warning',
      path: 'a.eval.yaml',
      message: expect.stringMatching(/mocks of "find" went unused.*real tool ran.*host: \{run/),
    },
  ]);
});

test.each([
  ['the mock, scrubbed', '{ result: mock }', ORDER],
  ['the mock as JSON text', '{ result: JSON.stringify(mock, Object.keys(mock).sort(), 2) }', ORDER],
  ['a mock that is JSON text, parsed', '{ result: JSON.parse(mock) }', JSON.stringify(ORDER)],
  ['the mock in a wrapper', `{ result: { content: [{ type: 'text', text: JSON.stringify(mock) }] } }`, ORDER],
  [
    "Python's text of the mock",
    String.raw`{ result: "{'a': 'x\\ny', 'paid': True, 'note': None}" }`,
    { a: 'x\ny', paid: true, note: null },
  ],
  ['a mocked error as text', `{ result: 'Error: No such order' }`, { error: 'No such order' }],
  ['a later mock', '{ result: mock }', [...FOR_SEVEN, { result: 'None found' }]],
  ['the mock after a refused call', `{ error: 'Bad arguments' }, { result: mock }`, ORDER],
  ['a call that no mock covers', `{ input: { id: 8 }, result: 'No mock' }`, FOR_SEVEN],
  ['a call whose result is not recorded', '{}', ORDER],
  ['a tool that is not mocked', `{ tool: 'constructor', result: 'Real' }`, ORDER],
])('%s gets no warning', async (_what, calls, mocks) => {
  const { report } = await runWith(calls, mocks);
  expect([report.verdict, report.problems]).toEqual(['PASS', []]);
});
