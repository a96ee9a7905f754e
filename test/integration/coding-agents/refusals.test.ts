import { describe, expect, test } from 'vitest';
import { cli, yaml } from '../../support/cli.js';
import { linkPrograms } from '../../support/loopback-only.js';
import { createRepository, scratchFolder } from '../../support/repository.js';
import { DUMMY_KEY, HOSTS } from './gate.js';

const KEYS = { ANTHROPIC_API_KEY: DUMMY_KEY, OPENAI_API_KEY: DUMMY_KEY };
const CASE = { name: 'says', input: 'now', output: { contains: 'done' } };

describe.each(HOSTS)('%s, with neither program on PATH', (host) => {
  test.each([
    ['no key', {}, {}, /"kind": ?"no-key"/],
    ['no program', KEYS, {}, /is not installed.*npm install --global @/],
    [
      'mocked tools',
      KEYS,
      { tools: [{ name: 'find', description: 'Finds.', result: 'x' }] },
      /runs its own tools/,
    ],
    [
      'history',
      KEYS,
      { cases: [{ ...CASE, history: [{ role: 'user', content: 'Hi' }] }] },
      /cannot start from/,
    ],
  ])('%s is an ERROR that says what to do', async (_name, keys, suite, message) => {
    const { root } = createRepository({
      'tone.md': 'Be brief.',
      'a.eval.yaml': yaml({ target: 'tone.md', host, cases: [CASE], ...suite }),
    });
    const env = { ...keys, PATH: linkPrograms(scratchFolder(), ['git']) };
    const { exitCode, stdout } = await cli(root, ['run', '--json', '--base', 'none'], { env });
    expect(stdout).toMatch(message);
    expect(exitCode).toBe(2);
  });
});
