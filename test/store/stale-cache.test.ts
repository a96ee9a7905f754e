import { describe, expect, test } from 'vitest';
import { config, GREETING, suite, supportDesk } from '../gate/support-desk.js';
import { createGate, yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const skill = (fields: object, body = 'Help.') => `---\n${yaml(fields)}---\n${body}\n`;

describe('a warm cache', () => {
  const alone = (folder: string) => ['--base', 'none', '--cache-dir', folder];

  test('does not answer for an ignored file that has changed since', async () => {
    const gate = await createGate(
      {
        'stepgate.yaml': config({ ignore: ['help/data.md'] }),
        'help/SKILL.md': skill({ description: 'Helps.' }),
        'help/data.md': 'hello',
        'help/a.eval.yaml': yaml({ cases: [GREETING] }),
      },
      ({ results }) => results[0] ?? call('read_file', { path: '/skills/help/data.md' }),
    );
    const flags = alone(scratchFolder());
    expect((await gate.run(flags)).report.verdict).toBe('PASS');
    gate.write({ 'help/data.md': 'broken' });
    expect((await gate.run(flags)).report.verdict).toBe('FAIL');
  });

  test("does not confirm with the baseline's pairs from another head's verify script", async () => {
    const gate = await supportDesk({
      'check.sh': 'true',
      'desk.eval.yaml': suite([{ ...GREETING, verify: 'sh check.sh' }]),
    });
    const cache = ['--cache-dir', scratchFolder()];
    gate.write({ 'check.sh': 'false' });
    await gate.run(cache);
    gate.write({ 'check.sh': 'exit 1' });
    const { report, cases } = await gate.run(cache);
    // Only the baseline's screening trials belong to that side alone.
    expect(Object.values(cases)[0]?.base?.trials).toBeGreaterThan(report.usage.cachedTrials);
  });

  test('does not answer for another value of a variable under env', async () => {
    const gate = await supportDesk({
      'stepgate.yaml': config({ env: ['MODE'] }),
      'desk.eval.yaml': suite([{ ...GREETING, verify: 'test "$MODE" = good' }]),
    });
    const flags = alone(scratchFolder());
    const runWith = async (MODE: string) => gate.run(flags, { env: { MODE } });
    expect((await runWith('good')).report.verdict).toBe('PASS');
    expect((await runWith('good')).requests).toEqual([]);
    expect((await runWith('bad')).report.verdict).toBe('FAIL');
  });
});
