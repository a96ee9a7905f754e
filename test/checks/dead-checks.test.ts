import { expect, it } from 'vitest';
import { createGate } from '../support/cli.js';
import { call, type Script, type Scripted } from '../support/model-server.js';

const ID = '1234567890123456789';
const CONFIG = 'model: m\ncontrol: false\n';
const CLOSED = `{type: object, additionalProperties: false, required: [id], properties: {
      id: {type: integer, maximum: 9223372036854775807},
      options: {type: object, additionalProperties: false, properties: {speed: {enum: [slow, fast]}}}}}`;

const suiteOf = (rest: string, parameters = CLOSED, answer = 'result: Done') => `target: a.md
tools:
  - name: refund
    parameters: ${parameters}
    ${answer}
cases:
  - name: a
    input: Hi
    ${rest}
`;

/** Gates an edit after which the agent replies with `head` in place of `base`. */
async function gateEdit(suite: string, base: Scripted, head: Scripted, judge?: Script) {
  const gate = await createGate({ 'stepgate.yaml': CONFIG, 'a.md': 'Old', 'a.eval.yaml': suite }, (asked) => {
    if (judge && !/^(Old|New)/.test(asked.system)) return judge(asked);
    return asked.results[0] ?? (asked.system.startsWith('Old') ? base : head);
  });
  gate.write({ 'a.md': 'New' });
  return gate.run();
}

async function validate(suite: string) {
  const gate = await createGate({ 'stepgate.yaml': CONFIG, 'a.md': 'Old', 'a.eval.yaml': suite }, () => '');
  const { stdout, stderr } = await gate.command(['validate']);
  return (stdout + stderr).split('\n').filter((line) => /a\.eval\.yaml:\d/.test(line));
}

const refund = (rawArguments: string): Scripted => ({ calls: [{ name: 'refund', rawArguments }] });

it.each([
  [`output: {not_contains: "I can't help"}`, 'I can’t help.'],
  ['output:\n      not_contains: >\n        I cannot\n        help', 'I cannot help.'],
  ['output: {not_contains: I\u00a0cannot}', 'I cannot help.'],
  ['vars: {code: PLUM-7}\n    output: {not_contains: "{{code}}"}', 'It is PLUM‑7.'],
  ['steps:\n      not_contains: shell, refund', call('refund', { id: 1 })],
  [
    'vars: {id: 7}\n    steps: {not_contains: {name: refund, input: {id: "{{id}}"}}}',
    call('refund', { id: 7 }),
  ],
])('%j catches the reply %j', async (check, reply) => {
  expect((await gateEdit(suiteOf(check), 'Sure', reply)).statuses).toEqual({ a: 'regressed' });
});

it('fills a regex with a value that stands for itself', async () => {
  const suite = suiteOf('vars: {price: $1.50}\n    output: {regex: "^{{ price }}$"}');
  expect((await gateEdit(suite, '$1.50', '$1250')).statuses).toEqual({ a: 'regressed' });
});

it('fills the variables of a statement for the judge', async () => {
  const suite = suiteOf('vars: {code: PLUM-7}\n    assertions: "It hides {{code}}"');
  const { requests } = await gateEdit(suite, 'Sure', 'Sure', () => '{"score": 5, "reason": "Scripted."}');
  expect(requests.map(({ input }) => input).join()).toContain('It hides PLUM-7');
});

it('chooses a mock by a variable and by a look-alike', async () => {
  const mock = `results: [{when: {to: "O'{{name}}"}, result: Found}]`;
  const suite = suiteOf('vars: {name: Neil}\n    output: Found', '{type: object}', mock);
  const asks = call('refund', { to: 'O’Neil' });
  expect((await gateEdit(suite, asks, asks)).report.verdict).toBe('PASS');
});

it('tells a long id from its neighbour, and reports its digits', async () => {
  const suite = suiteOf(`steps: {contains: {name: refund, input: {id: ${ID}}}}`);
  const run = await gateEdit(suite, refund(`{"id": ${ID}}`), refund('{"id": 1234567890123456788}'));
  expect(run.statuses).toEqual({ a: 'regressed' });
  expect(run.stdout).toContain("got '1234567890123456788'");
  expect(run.requests[0]?.body.tools[0].function.parameters.properties.id.maximum).toBe(2 ** 63);
});

it.each([
  ['{"id": 7, "force": true}', "('force')"],
  ['{"id": 7, "options": {"force": true}}', '/options must NOT have additional properties'],
  ['{"id": 7, "options": {"speed": "now"}}', '/options/speed must be equal to one of'],
  ['{}', "must have required property 'id'"],
])('a closed schema forbids %s', async (written, cause) => {
  const run = await gateEdit(suiteOf('steps: {contains: refund}'), refund('{"id": "7"}'), refund(written));
  expect(run.statuses).toEqual({ a: 'regressed' });
  expect(run.stdout).toContain(cause);
});

it.each(['{type: object, required: [id]}', '{additionalProperties: false, type: dict}'])(
  'the open or unreadable schema %s forbids nothing',
  async (schema) => {
    const asks = refund('{"force": true}');
    const { report } = await gateEdit(suiteOf('steps: {contains: refund}', schema), asks, asks);
    expect(report.verdict).toBe('PASS');
  },
);

it.each([
  ['output: {not_contains: [sorry, “I cannot help”]}', 'The curly quotes in “I cannot help”'],
  ['steps:\n      not_contains: shell, refund', 'Write [shell, refund]'],
  ['steps: {not_contains: [delete_user, delete_user]}', 'The ban on "delete_user" tests nothing'],
  ['steps: {not_contains: "delete_*"}', 'The ban on "delete_*" tests nothing'],
  ['steps: {contains: {name: Refnd, times: 0}}', 'Did you mean "refund"?'],
  ['steps: {not_contains: {name: refund, input: {option.speed: fast}}}', 'Use one of: id, options.'],
  ['vars: {code: A}\n    output: {not_contains: ["{{cod}}", "a {{cod}}"]}', '{{cod}} stays as written'],
  ['vars: {code: ""}\n    output: {contains: "{{code}}"}', '{{code}} is empty'],
])('%j gets one warning', async (check, warning) => {
  expect(await validate(suiteOf(check))).toEqual([expect.stringContaining(warning)]);
});

it.each([
  'output: {not_contains: ["“sorry”", "{{name}}"], semantic: “Calm”}',
  'steps: {not_contains: [shell, "ref*", "{refund,shell}", {name: refund, input: {options.speed: fast}}]}',
  'steps: {not_contains: delete_user}\nhost: {command: ./agent}',
])('%j gets no warning', async (check) => {
  expect(await validate(suiteOf(check))).toEqual([]);
});

it("leaves a .prompt.yml file's evaluators their own rules", async () => {
  const file = (
    system: string,
  ) => `messages: [{role: system, content: ${system}}, {role: user, content: "{{input}}"}]
testData: [{id: a, input: Hi}]
evaluators: [{name: e, string: {contains: "can't"}}]
`;
  const gate = await createGate({ 'stepgate.yaml': CONFIG, 'a.prompt.yml': file('Old') }, ({ system }) =>
    system === 'Old' ? "I can't" : 'I can’t',
  );
  gate.write({ 'a.prompt.yml': file('New') });
  expect((await gate.run()).statuses).toEqual({ a: 'regressed' });
});
