import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';
import { jumble } from '../../support/made-up-secrets.js';
import { call } from '../../support/model-server.js';
import { scratchFolder } from '../../support/repository.js';
import { ALONE, agentGate, OK } from './agents.js';

afterEach(() => vi.unstubAllEnvs());

test('the end of a crash does not show the end of a private key', async () => {
  const lines = Array.from({ length: 25 }, (_, index) => jumble(`line ${index}`, 64));
  const edge = (word: string) => `-----${word} ${'PRIVATE'} KEY-----`;
  const key = [edge('BEGIN'), ...lines, edge('END')].join('\n');
  const gate = await agentGate(`console.error('Cannot parse ' + ${JSON.stringify(key)}); process.exit(1);`);
  const { stdout } = await gate.run(ALONE);
  expect(stdout).toContain('exited with code 1');
  expect(lines.filter((line) => stdout.includes(line))).toEqual([]);
});

test('a temporary folder that is missing is named, and is no bug', async () => {
  const gate = await agentGate(`say('ok');`);
  const home = scratchFolder();
  const running = gate.run([...ALONE, '--no-cache']);
  vi.stubEnv('TMPDIR', join(home, 'missing'));
  const { exitCode, report } = await running;
  expect([exitCode, report.reasons[0]]).toEqual([2, expect.stringMatching(/missing.*TMPDIR/)]);
  expect(report.stop?.kind).not.toBe('bug');
});

test.each(['a\0b', 'a'.repeat(300)])(
  'verify runs after the model writes a name that no disk takes (%#)',
  async (path) => {
    const gate = await createGate(
      {
        'stepgate.yaml': yaml({ model: 'scripted', control: false }),
        'prompt.md': 'Be ok.',
        'a.eval.yaml': yaml({
          target: 'prompt.md',
          cases: [{ ...OK, files: { 'in.txt': '' }, verify: 'true' }],
        }),
      },
      ({ results }) => (results.length > 0 ? 'ok' : call('write_file', { path, content: '' })),
    );
    expect((await gate.run(ALONE)).statuses).toEqual({ one: 'passed' });
  },
);
