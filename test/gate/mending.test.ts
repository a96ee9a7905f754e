// A change that mends what keeps the baseline from running must be able to merge.
import { expect, test } from 'vitest';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { httpReply } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { config, GREETING, obedient, suite, supportDesk } from './support-desk.js';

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
    return isJudgeRequest(asked) ? judgeReply(asked, () => 5) : obedient(asked);
  });
  const cache = ['--cache-dir', scratchFolder()];
  await gate.run(['--all', ...cache]);
  isRetired = true;
  gate.write({ 'stepgate.yaml': config({ model: 'current' }) });
  const { report, statuses } = await gate.run(cache);
  expect([report.verdict, statuses]).toEqual(['FLAG', { judged: 'passed', greeting: 'passed' }]);
});
