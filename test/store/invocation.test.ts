import { expect, it } from 'vitest';
import { CONFIG } from '../formats/validate.js';
import { createGate, yaml } from '../support/cli.js';
import { scratchFolder } from '../support/repository.js';

it('does not regrade a trial that invoked a hidden skill as one that did not', async () => {
  const suite = (more: object) => ({
    's/a.eval.yaml': yaml({ cases: [{ name: 'a', input: 'Hi', output: 'Ok', ...more }] }),
  });
  const hidden = '---\nname: s\ndescription: Deploys.\ndisable-model-invocation: true\n---\nGo.\n';
  const gate = await createGate({ ...CONFIG, 's/SKILL.md': hidden, ...suite({}) }, () => 'Ok');
  const args = ['--all', '--cache-dir', scratchFolder()];
  await gate.run(args);
  gate.write(suite({ should_trigger: false }));
  expect((await gate.run(args)).statuses).toEqual({ a: 'passed' });
});
