import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { createRepository } from '../support/repository.js';

test.each([
  ['steps: {contains: [a], exact: true}', /"exact" in "steps"\. It belongs in one step/],
  ['output: Hi, every_turn: true', /"every_turn" in .*It belongs in a case's "output"/],
  ['output: Hi, real_tools: [a]', /"real_tools" in .*It belongs in the suite's "host"/],
])('says where the key of %s belongs', async (keys, advice) => {
  const suite = `target: a.md\ncases: [{name: a, input: Hi, ${keys}}]\n`;
  const { root } = createRepository({ 'a.md': 'Help.', 'a.eval.yaml': suite });
  const { stdout, stderr } = await cli(root, ['validate']);
  expect(stdout + stderr).toMatch(advice);
});
