import { expect, it } from 'vitest';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/repository.js';

const { OPENAI_BASE_URL, OPENAI_API_KEY, STEPGATE_LIVE_MODEL: model = '' } = process.env;

it.skipIf(!OPENAI_BASE_URL || !model)(
  'a real model passes the good skill and fails the broken one',
  async () => {
    const args = ['self-test', '--json', '--model', model, '--concurrency', '2'];
    const { exitCode, stdout, stderr } = await cli(scratchFolder(), args, {
      env: { OPENAI_BASE_URL, OPENAI_API_KEY },
    });
    process.stdout.write(`${stdout}${stderr}`);
    expect(JSON.parse(stdout)).toMatchObject({ good: 'PASS', broken: 'FAIL', faults: [] });
    expect(exitCode).toBe(0);
  },
);
