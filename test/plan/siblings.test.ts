import { describe, expect, test } from 'vitest';
import { config } from '../gate/support-desk.js';
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';

const skill = (fields: object, body = 'Help.') => `---\n${yaml(fields)}---\n${body}\n`;

describe('another skill on offer', () => {
  const beta = (body: string, description = 'Formats.') => ({
    'beta/SKILL.md': skill({ description }, body),
  });
  const alpha = { 'stepgate.yaml': config(), 'alpha/SKILL.md': skill({ description: 'Helps.' }) };
  const fine = (name: string) => ({ name, input: name, output: { contains: 'fine' } });
  const usesBeta: Script = ({ input, results }) => {
    if (input === 'both' && results.length === 0) return call('activate_skill', { name: 'beta' });
    return results[0]?.includes('Break') ? 'broken' : 'fine';
  };

  test.each([[[]], [['--all']]])('regresses the case that uses it, with the flags %j', async (flags) => {
    const gate = await createGate(
      {
        ...alpha,
        ...beta('Work.'),
        'alpha/a.eval.yaml': yaml({ cases: [fine('both'), fine('alone')] }),
        'beta/b.eval.yaml': yaml({ cases: [fine('own')] }),
      },
      usesBeta,
    );
    gate.write(beta('Break.'));
    const { statuses, cases } = await gate.run(['--no-cache', ...flags]);
    expect(statuses).toEqual({
      both: 'regressed',
      own: 'passed',
      ...(flags.length > 0 && { alone: 'passed' }),
    });
    expect(cases.both?.blame).toMatchObject([{ path: 'beta/SKILL.md' }]);
  });

  test('is not blamed for a request that never triggered the skill', async () => {
    const evals = JSON.stringify({ evals: [{ id: 1, prompt: 'Add 2 and 2', expected_output: 'Says 4.' }] });
    const policy = { 'stepgate.yaml': config({ gate: { already_failing: 'fail' } }) };
    const gate = await createGate(
      { ...alpha, ...beta('Work.'), ...policy, 'alpha/evals/evals.json': evals },
      () => '4',
    );
    gate.write({ 'beta/SKILL.md': '---\nname: beta\ndescription: Bakes bread.\n---\nWork.\n' });
    expect((await gate.run()).cases['1']).toMatchObject({ status: 'already_failing', verdict: 'PASS' });
  });

  test('may not take the requests of an evals.json that has no should_trigger', async () => {
    const evals = JSON.stringify({ evals: [{ id: 1, prompt: 'Help me', expected_output: 'Helps.' }] });
    const gate = await createGate({ ...alpha, ...beta('Work.'), 'alpha/evals/evals.json': evals }, (asked) =>
      asked.results.length > 0 || asked.tools.length === 0
        ? 'Done.'
        : call('activate_skill', { name: asked.system.includes('everything') ? 'beta' : 'alpha' }),
    );
    gate.write({
      'beta/b.eval.yaml': yaml({ cases: [{ name: 'own', input: 'Hi', output: { contains: 'Done' } }] }),
    });
    gate.commit();
    gate.write(beta('Work.', 'Formats tables.'));
    expect((await gate.run()).report.verdict).toBe('PASS');
    gate.write(beta('Work.', 'Does everything.'));
    expect((await gate.run()).statuses['1']).toBe('regressed');
  });
});
