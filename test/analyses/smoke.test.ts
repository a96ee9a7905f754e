import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DRAFTING_PROMPT } from '../../src/analyses/smoke/smoke-set.js';
import { config } from '../gate/support-desk.js';
import { createGate } from '../support/cli.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const PATH = 'skills/notes/SKILL.md';
const skill = (description: string) =>
  `---\nname: notes\ndescription: '${description}'\n---\nWrite release notes.\n`;
const GOOD = skill(
  'Writes release notes. Use for "draft the release notes" or "what changed in this release".',
);
const BAD = skill('Does nothing. Use for "anything the head dreams up".');

const agent =
  (drafts: string): Script =>
  (asked) => {
    if (asked.system === DRAFTING_PROMPT) return drafts;
    if (isJudgeRequest(asked))
      return judgeReply(asked, (_question, material) => (material.includes('Notes: done') ? 5 : 0));
    if (asked.results.length > 0) return 'Notes: done';
    const fires =
      JSON.stringify(asked.body).includes('Writes release notes') && asked.input.includes('release');
    return fires ? call('activate_skill', { name: 'notes' }) : 'No idea.';
  };

const gateWith = (drafts: string) => createGate({ 'stepgate.yaml': config(), [PATH]: GOOD }, agent(drafts));

test("a smoke set comes from the baseline's examples, can only flag, and can be adopted", async () => {
  const gate = await gateWith('I cannot write JSON.');
  const out = scratchFolder();
  gate.write({ [PATH]: BAD });
  const { report, exitCode, statuses } = await gate.run(['--out', out]);
  expect([report.verdict, exitCode, report.targets[0]?.confidence]).toEqual(['FLAG', 0, 'smoke-set']);
  expect(statuses).toEqual({ 'smoke-1': 'regressed', 'smoke-2': 'regressed', 'smoke-3': 'passed' });

  const written = readFileSync(join(out, 'smoke', 'skills-notes.eval.yaml'), 'utf8');
  expect(written).toContain('input: draft the release notes');
  expect(written).not.toContain('dreams');
  gate.write({ 'notes.eval.yaml': written });
  expect((await gate.run()).report).toMatchObject({ verdict: 'FAIL', targets: [{ confidence: 'curated' }] });
});

test("the model's drafts are used, at most five, and a re-run asks nothing", async () => {
  const cases = Array.from({ length: 7 }, (_, index) => ({
    input: `Notes for release ${index}`,
    expected: 'Gives notes.',
  }));
  const gate = await gateWith(`\`\`\`json\n${JSON.stringify({ cases })}\n\`\`\``);
  const cache = ['--cache-dir', scratchFolder()];
  gate.write({ [PATH]: `${GOOD}Be brief.\n` });
  const { report, statuses } = await gate.run(cache);
  expect([report.verdict, Object.values(statuses)]).toEqual(['FLAG', Array(5).fill('passed')]);
  expect(report.targets[0]?.smokeSuite?.text).toContain('Notes for release 4');
  expect((await gate.run(cache)).requests).toEqual([]);
});

test('with no key the smoke set is written but not run', async () => {
  const gate = await gateWith('');
  gate.write({ 'prompts/help.md': 'You help with invoices.\n\nUser: Where is my invoice?\n' });
  const { report } = await gate.run([], { env: { OPENAI_BASE_URL: undefined } });
  expect([report.verdict, report.targets[0]?.cases]).toEqual(['FLAG', []]);
  expect(report.targets[0]?.smokeSuite?.text.match(/input: .*/g)).toHaveLength(3);
  expect(report.targets[0]?.smokeSuite?.text).toContain('input: Where is my invoice?');
});
