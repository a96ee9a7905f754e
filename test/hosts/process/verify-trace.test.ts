import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';
import { call } from '../../support/model-server.js';
import { ALONE, agentGate, tracesOf } from './agents.js';

const CHECKED = { name: 'one', input: 'Go', verify: 'node check.mjs' };

test("the manual's script gates the built-in host", async () => {
  const [, script = ''] = /## Verify.*?```js\n(.*?)```/s.exec(readFileSync('docs/checks.md', 'utf8')) ?? [];
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ model: 'scripted', control: false }),
      'prompt.md': 'Refund once.\n',
      'check.mjs': script,
      'a.eval.yaml': yaml({
        target: 'prompt.md',
        tools: [{ name: 'refund', result: 'ok' }],
        cases: [CHECKED],
      }),
    },
    ({ system, results }) =>
      results.length < (/twice/.test(system) ? 2 : 1) ? call('refund', { amount: 60 }) : 'Done',
  );
  gate.write({ 'prompt.md': 'Refund twice.\n' });
  const { report, cases } = await gate.run();
  expect(report.verdict).toBe('FAIL');
  expect(cases.one?.trials.head[0]?.grade.checks[0]?.explanations).toContain('Refunded 120 in all.');
}, 90_000);

test("a command's trace is unscrubbed, has a version and lies outside the workspace", async () => {
  const check = `import { readFileSync } from 'node:fs';
const path = process.env.STEPGATE_TRACE;
const { version, turns, files } = JSON.parse(readFileSync(path, 'utf8'));
const isRaw = turns[0].steps[0].input.to === ['dana.whitfield', 'fastmail.com'].join('@');
console.log(version, isRaw, files['out.txt'], turns[0].output, path.startsWith(process.cwd()), path);
`;
  const body = `fs.writeFileSync('out.txt', 'written');
say(String(process.env.STEPGATE_TRACE), { steps: [{ tool: 'mail', input: { to: 'dana.whitfield@fastmail.com' } }] });`;
  const gate = await agentGate(body, { cases: [CHECKED] }, { 'check.mjs': check });
  const run = await gate.run(ALONE);
  const [{ verify, files }] = tracesOf(run);
  expect(verify).toEqual({ exitCode: 0, output: '1 true written undefined false $STEPGATE_TRACE' });
  expect(Object.keys(files)).toEqual(['out.txt']);
  expect(run.stdout).not.toContain('fastmail');
});
