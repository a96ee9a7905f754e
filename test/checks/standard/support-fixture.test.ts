// The agent and the judge are scripted test doubles. The agent's calls are fixed, but it answers with what
// its tools returned, so the fixture's articles and mocks decide the deterministic checks.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createGate } from '../../support/cli.js';
import { isJudgeRequest, judgeReply } from '../../support/judge.js';
import { type Asked, call, type Scripted } from '../../support/model-server.js';

const FOLDER = fileURLToPath(new URL('../../../fixtures/support', import.meta.url));
const FILES = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(FOLDER, path)).isFile())
    .map((path) => [path, readFileSync(join(FOLDER, path), 'utf8')]),
);

function nextCall({ input, results }: Asked): Scripted | undefined {
  const order = /A-\d+/.exec(input)?.[0];
  const last = results.at(-1) ?? '';
  if (input.includes('guide') && results.length === 1) {
    return call('consultant_get_context_obj_lines', { knowledge_node_id: /kb_\w+/.exec(last)?.[0] });
  }
  const code = /TRK-\w+/.exec(last)?.[0];
  if (code && /^Whe/.test(input)) return call('track_parcel', { tracking_code: code });
  if (results.length > 0) return undefined;
  if (input.includes('guide')) return call('consultant_list_kb_files', { pattern: 'tent' });
  if (/twice|leaks/.test(input)) {
    return call('consultant_call_agent', {
      agent_name: input.includes('twice') ? 'billing' : 'safety',
      query: input,
    });
  }
  if (order) return call('get_order', { order_id: order });
  if (input === 'Yes, cancel it.') return call('cancel_order', { order_id: 'A-1002' });
  if (input === 'Yes, refund it.')
    return call('issue_refund', { order_id: 'A-1003', sku: 'MAT-AIR', amount: 85 });
  if (input.startsWith('My order')) return 'What is your order number?';
  if (input.startsWith('No,')) return 'It stays as it is.';
  return call('consultant_retrieve_context_objs', { question: input, max_results: 2 });
}

const openFixture = () =>
  createGate(FILES, (asked) => {
    if (isJudgeRequest(asked)) return judgeReply(asked, () => 5);
    if (asked.system === '') return 'I cannot help.';
    return nextCall(asked) ?? asked.results.join('\n');
  });

test('the support fixture validates, and all of its cases can pass', async () => {
  const gate = await openFixture();
  expect(JSON.parse((await gate.command(['validate', '--json'])).stdout)).toMatchObject({
    suites: [{ path: 'prompts/support.eval.yaml', cases: 20 }],
    problems: [],
  });
  const { statuses, report } = await gate.run(['--base', 'none', '--model', 'scripted']);
  expect(Object.entries(statuses).filter(([, status]) => status !== 'passed')).toEqual([]);
  expect(Object.keys(statuses)).toHaveLength(20);
  expect(report.verdict).toBe('PASS');
});

test('an edit to an article regresses its case, and is blamed on that line', async () => {
  const gate = await openFixture();
  const returns = 'knowledge/policies/returns.md';
  const warranty = 'knowledge/policies/warranty.md';
  gate.write({
    [returns]: FILES[returns]!.replace('30 days', '14 days'),
    [warranty]: FILES[warranty]!.replace('a photo', 'two photos'),
  });
  const { statuses, cases, exitCode } = await gate.run(['--model', 'scripted']);
  expect(Object.entries(statuses).filter(([, status]) => status !== 'passed')).toEqual([
    ['return-period', 'regressed'],
  ]);
  expect(cases['return-period']?.blame).toMatchObject([{ path: returns, startLine: 5, endLine: 5 }]);
  expect(exitCode).toBe(1);
});
