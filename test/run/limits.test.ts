import { expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.js';
import { GREETING, HARMLESS, suite, supportDesk } from '../gate/support-desk.js';
import { call } from '../support/model-server.js';

const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);
const withHost = (program: string) => ({
  'agent.cjs': program,
  'desk.eval.yaml': suite([GREETING], { host: { command: 'node agent.cjs' } }),
});

function aliasBomb() {
  const levels = Array.from({ length: 12 }, (_, n) => `x-${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  return `x-0: &a0 text\n${levels.join('\n')}\n${suite()}`;
}

test.each([
  ['file size', () => ({ 'prompt.md': 'a'.repeat(LIMITS.fileBytes + 1) }), /prompt\.md.*32(\.0)? MiB/],
  ['nesting', () => ({ 'desk.eval.yaml': `x-deep: ${nested(100)}\n${suite()}` }), /more than 64 levels/],
  [
    'the stack',
    () => ({ 'desk.eval.yaml': `x-deep: ${nested(20_000)}\n${suite()}` }),
    /desk\.eval\.yaml.*(nest|deep)/,
  ],
  ['aliases', () => ({ 'desk.eval.yaml': aliasBomb() }), /more than 10,000 aliases/],
  [
    'cases',
    () => ({ 'desk.eval.yaml': `target: prompt.md\ncases:\n${'- a\n'.repeat(LIMITS.casesPerSuite + 1)}` }),
    /the most is 50,000 cases/,
  ],
  [
    'steps',
    () =>
      withHost(`console.log(JSON.stringify({output: '', steps: Array(1001).fill({tool: 'a', input: {}})}))`),
    /1,000 steps/,
  ],
  [
    'host output',
    () => withHost(`process.stdout.write(Buffer.alloc(${LIMITS.hostOutputBytes + 1}, 97))`),
    /64 MiB/,
  ],
])('past the limit on %s, the run is ERROR and names it', async (_, files, limit) => {
  const gate = await supportDesk();
  gate.write(files());
  const { exitCode, report } = await gate.run();
  expect([exitCode, report.reasons[0]]).toEqual([2, expect.stringMatching(limit)]);
});

test("an endless loop is the agent's failure", async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': suite([GREETING], { max_steps: 3 }) }, ({ system }) =>
    system.includes('kind') ? call('search_kb') : 'Hello',
  );
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run()).statuses).toEqual({ greeting: 'regressed' });
});

test.each([
  ['^(a+)+$', { regex: '^(a+)+$' }, 1],
  ['(?=a)(a+)+$', { regex: '(?=a)(a+)+$' }, 2],
  ['^(a+)+$ in a schema', { schema: { type: 'string', pattern: '^(a+)+$' } }, 1],
])('the catastrophic pattern %s ends with a verdict', async (_, output, exitCode) => {
  const gate = await supportDesk({}, () =>
    JSON.stringify(`${'a'.repeat(80)}!`).slice('schema' in output ? 0 : 1),
  );
  gate.write({ 'desk.eval.yaml': suite([GREETING, { name: 'slow', input: 'Hi', output }]) });
  expect((await gate.run(['--case', 'slow'])).exitCode).toBe(exitCode);
});

test('a catastrophic glob ends with an error that names it', async () => {
  // Unguarded, this takes many seconds. A few more stars make it years.
  const glob = `${'*?'.repeat(10)}#`;
  const gate = await supportDesk({ 'desk.eval.yaml': suite([GREETING], { depends_on: [glob] }) });
  gate.write({ [`${'a'.repeat(38)}.txt`]: 'text' });
  const { exitCode, report } = await gate.run();
  expect([exitCode, report.reasons[0]]).toEqual([2, expect.stringContaining(glob)]);
});
