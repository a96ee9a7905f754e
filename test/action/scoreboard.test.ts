import { expect, test } from 'vitest';
import { startCacheServer } from '../support/github-cache-server.js';
import { BREAKING, HARMLESS, setUpGate } from './support-agent.js';

test('pushes to the default branch build a trend, which a re-run does not lengthen', async () => {
  const { runner, run } = await setUpGate();
  const { env } = await startCacheServer();
  const first = await run(runner.push(HARMLESS), { env });
  expect(first.summary, first.log).toContain(
    '| `prompts/support.md` | PASS | 1 | 100% | 0 | +100 points | base 100% → head 100% |',
  );

  const event = runner.push(BREAKING);
  for (const { summary } of [await run(event, { env }), await run(event, { env })])
    expect(summary).toMatch(
      /\| FAIL \| 1 \| 0% .* █▁ 100% → 0% in 2 runs \|.*### `refund-policy` regressed/s,
    );
});

test('without a cache the trend is base to head, and a pull request has no scoreboard', async () => {
  const { runner, run } = await setUpGate();
  const step = { with: { cache: 'false' } };
  expect((await run(runner.pullRequest(HARMLESS), step)).summary).not.toContain('Scoreboard');
  expect((await run(runner.push(BREAKING), step)).summary).toContain('base 100% → head 0%');
});
