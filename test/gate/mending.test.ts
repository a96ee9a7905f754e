// A change that mends what keeps the baseline from running must be able to merge.
import { expect, test } from 'vitest';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, httpReply } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { config, GREETING, HARMLESS, obedient, suite, supportDesk } from './support-desk.js';

const RETIRED = httpReply(404, { error: { code: 'model_not_found', message: 'The model does not exist.' } });
const JUDGED = { name: 'judged', input: 'Hello', expected_output: 'Greets.' };

test('dropping a parameter that the model refuses is FLAG', async () => {
  const message = "Unsupported parameter: 'temperature' is not supported with this model.";
  const refused = httpReply(400, { error: { code: 'unsupported_parameter', param: 'temperature', message } });
  const gate = await supportDesk(
    { 'stepgate.yaml': config({ model: { name: 'scripted', params: { temperature: 0 } } }) },
    (asked) => ('temperature' in asked.body ? refused : obedient(asked)),
  );
  gate.write({ 'stepgate.yaml': config() });
  const { report, statuses } = await gate.run();
  expect([report.verdict, statuses]).toEqual(['FLAG', { refund: 'passed', greeting: 'passed' }]);
});

test('leaving a retired model is FLAG with judged cases and a warm cache', async () => {
  let isRetired = false;
  const gate = await supportDesk({ 'desk.eval.yaml': suite([JUDGED, GREETING]) }, (asked) => {
    if (isRetired && asked.model === 'scripted') return RETIRED;
    return isJudgeRequest(asked) ? judgeReply(asked, () => 5) : `Hello from ${asked.model}.`;
  });
  const cache = ['--cache-dir', scratchFolder()];
  await gate.run(['--all', ...cache]);
  isRetired = true;
  gate.write({ 'stepgate.yaml': config({ model: 'current' }) });
  const { report, statuses } = await gate.run(cache);
  expect([report.verdict, statuses]).toEqual(['FLAG', { judged: 'passed', greeting: 'passed' }]);
});

const agent = (crashesOn: string) => `const asked = JSON.parse(require('fs').readFileSync(0, 'utf8'));
if (asked.input === '${crashesOn}') process.exit(1);
console.log(JSON.stringify({ output: 'Hello', steps: [] }));
`;
const ODD = { ...GREETING, name: 'odd', input: 'Odd' };
const hosted = (cases: unknown[]) => suite(cases, { host: { command: 'node agent.cjs' } });

test('mending a crash on one input is FLAG, and bringing one is ERROR', async () => {
  const gate = await supportDesk({ 'agent.cjs': agent('Odd'), 'desk.eval.yaml': hosted([GREETING, ODD]) });
  gate.write({ 'agent.cjs': agent('Never') });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases.odd?.base, cases.greeting?.base?.passed]).toEqual(['FLAG', null, 1]);
  gate.write({ 'agent.cjs': agent('Hello') });
  expect((await gate.run()).statuses.greeting).toBe('error');
}, 60_000);

const REFUSED = httpReply(400, { error: { message: 'No.' } });

test.each([
  ['edited', [GREETING, { ...ODD, input: 'Hello again' }], 'FLAG'],
  ['removed', [GREETING], 'FLAG'],
  ['kept', [GREETING, ODD], 'ERROR'],
])('a case that the endpoint refuses is %s', async (_change, cases, verdict) => {
  const gate = await supportDesk({ 'desk.eval.yaml': suite([GREETING, ODD]) }, (asked) =>
    asked.input === 'Odd' ? REFUSED : obedient(asked),
  );
  gate.write({ 'prompt.md': HARMLESS, 'desk.eval.yaml': suite(cases) });
  expect((await gate.run()).report.verdict).toBe(verdict);
});

test('mending a prompt that the endpoint refuses is FLAG', async () => {
  const gate = await supportDesk({}, (asked) => (asked.system.includes('kind') ? obedient(asked) : REFUSED));
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run()).report.verdict).toBe('FLAG');
});

test('an error in the trials that confirm a step diff flags a case that has passed', async () => {
  let baseTrials = 0;
  const gate = await supportDesk({ 'desk.eval.yaml': suite([GREETING]) }, ({ system, results }) => {
    if (!system.includes('kind')) return ++baseTrials > 1 ? REFUSED : 'Hello';
    return results.length > 0 ? 'Hello' : call('search_kb');
  });
  gate.write({ 'prompt.md': HARMLESS });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases.greeting?.status]).toEqual(['FLAG', 'passed']);
  expect(cases.greeting?.flags[0]).toContain('could not be confirmed');
});

test('a check that a halted baseline never recorded is no regression', async () => {
  const printing = (ending: object) =>
    [{ type: 'assistant' }, { type: 'result', result: 'Hello', ...ending }]
      .map((event) => `console.log('${JSON.stringify(event)}');`)
      .join('');
  const cases = [{ ...GREETING, limits: { tokens: 5 } }];
  const host = { command: 'node agent.cjs', format: 'claude-code' };
  const gate = await supportDesk({
    'stepgate.yaml': config({ gate: { already_failing: 'flag' } }),
    'desk.eval.yaml': suite(cases, { host }),
    'agent.cjs': printing({ subtype: 'error_max_turns', is_error: true }),
  });
  gate.write({ 'agent.cjs': printing({ subtype: 'success', usage: { input_tokens: 9, output_tokens: 9 } }) });
  const { report, statuses } = await gate.run();
  expect([report.verdict, statuses]).toEqual(['FLAG', { greeting: 'already_failing' }]);
});
