import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/repository.js';
import { BREAKING, HARMLESS, setUpGate } from './support-agent.js';

async function runShards(files: Record<string, string>) {
  const gate = await setUpGate();
  const event = gate.runner.pullRequest(files);
  const artifacts = scratchFolder();
  for (const index of [1, 2]) {
    const { outputs } = await gate.run(event, { with: { shard: `${index}/2` } });
    cpSync(join(outputs['report-dir']!, 'report.json'), join(artifacts, `shard-${index}`, 'report.json'));
  }
  return { ...gate, event, artifacts };
}

test('shards tell GitHub nothing, and their merge gives one comment and one check run', async () => {
  const { github, run, event, artifacts } = await runShards(BREAKING);
  expect([github.comments, github.checkRuns]).toEqual([[], []]);
  const merged = await run(event, { with: { merge: artifacts, 'api-key': '', 'base-url': '' } });
  expect(merged, merged.log).toMatchObject({ exitCode: 1, outputs: { verdict: 'FAIL', regressions: '1' } });
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/```diff\n[^`]*^-.*search_kb/m) }]);
  expect(github.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
});

test("a missing shard, or another commit's shards, is ERROR", async () => {
  const { github, run, runner, event, artifacts } = await runShards(HARMLESS);
  const partial = await run(event, { with: { merge: join(artifacts, 'shard-1') } });
  expect(partial).toMatchObject({ exitCode: 2, outputs: { verdict: 'ERROR' } });
  expect(github.comments[0]?.body).toContain('no report of shard 2/2');
  const stale = await run(runner.pullRequest(BREAKING), { with: { merge: artifacts } });
  expect([stale.exitCode, stale.log]).toEqual([2, expect.stringContaining("not this run's commit")]);
});
