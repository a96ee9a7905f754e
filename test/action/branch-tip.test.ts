import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/repository.js';
import { setUpGate } from './support-agent.js';

const [PROMPT, SUITE] = ['prompts/support.md', 'prompts/support.eval.yaml'];
const INTRO = 'You answer support questions.\nBe kind.\nBe brief.\n';

test.each([false, true])("lines and the head are the branch tip's (in shards: %s)", async (isSharded) => {
  const { origin, github, runner, run } = await setUpGate();
  runner.push({ [PROMPT]: `${INTRO}Always search the help centre first.\n` });
  runner.pullRequest({ [PROMPT]: `${INTRO}Answer from memory.\n` });
  const lower = (path: string) => `# One\n# Two\n# Three\n${origin.git('show', `main:${path}`)}\n`;
  runner.push({ [PROMPT]: lower(PROMPT), [SUITE]: lower(SUITE) });
  const event = runner.pullRequest({});
  const tip = github.heads.get(7)!;

  const merge = isSharded ? scratchFolder() : '';
  for (const index of isSharded ? [1, 2] : []) {
    const { outputs } = await run(event, { with: { shard: `${index}/2` } });
    cpSync(join(outputs['report-dir']!, 'report.json'), join(merge, `${index}`, 'report.json'));
  }
  const { log, summary } = await run(event, { with: { merge } });

  expect(github.checkRuns[0].output.annotations, log).toMatchObject([
    { path: PROMPT, start_line: 4, end_line: 4 },
    { path: SUITE, start_line: 8 },
  ]);
  expect(summary).toContain(`blob/${tip}/${PROMPT}?plain=1#L4`);
  expect(log).toContain(`${PROMPT}:4`);
  for (const text of [log, summary]) {
    expect(text).toContain(tip.slice(0, 7));
    expect(text).not.toContain(event.sha.slice(0, 7));
  }
});
