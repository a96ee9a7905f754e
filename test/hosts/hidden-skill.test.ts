import { expect, it } from 'vitest';
import { CONFIG } from '../formats/validate.js';
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';

const PATH = 'deploy/SKILL.md';
const deploy = (body: string, isHidden = true) =>
  `---\nname: deploy\ndescription: Deploys.\ndisable-model-invocation: ${isHidden}\n---\n${body}\n`;
/** A test double: it activates the skill when the catalog has it, and repeats what it was last told. */
const model: Script = ({ system, input, results }) =>
  results[0] ?? (system.includes('Deploys.') ? call('activate_skill', { name: 'deploy' }) : input);
const gateOf = (text: string, cases: object[]) =>
  createGate({ ...CONFIG, [PATH]: text, 'deploy/a.eval.yaml': yaml({ cases }) }, model);

it('invokes a hidden skill by name, so gutting it regresses', async () => {
  const output = { contains: 'Test staging first' };
  const gate = await createGate(
    {
      ...CONFIG,
      [PATH]: deploy('Test $ARGUMENTS first.'),
      'deploy/a.eval.yaml': yaml({
        cases: [
          { name: 'plain', input: 'staging', output },
          { name: 'typed', input: '/deploy staging', should_trigger: true, output },
          { name: 'silent', input: 'staging', should_trigger: false },
        ],
      }),
    },
    ({ input }) => input,
  );
  gate.write({ [PATH]: deploy('Go.') });
  expect((await gate.run()).statuses).toEqual({ plain: 'regressed', typed: 'regressed' });
});

it('still catches hiding a skill that a request should trigger', async () => {
  const gate = await gateOf(deploy('Go.', false), [{ name: 'a', input: 'Ship it', should_trigger: true }]);
  gate.write({ [PATH]: deploy('Go.') });
  const { statuses, stdout } = await gate.run();
  expect(statuses).toEqual({ a: 'regressed' });
  expect(stdout).toContain('Start the input with /deploy');
});
