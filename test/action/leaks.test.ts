import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { basicCredential } from '../../src/github/event-sides.js';
import { yaml } from '../support/cli.js';
import { scopedToken, startCacheServer } from '../support/github-cache-server.js';
import { GITHUB_TOKEN } from '../support/github-server.js';
import { MADE_UP_SECRETS, PERSONAL_DATA } from '../support/made-up-secrets.js';
import { httpReply, type Script } from '../support/model-server.js';
import { API_KEY, BREAKING, HARMLESS, searchWhenTold, setUpGate } from './support-agent.js';

const RUNTIME_TOKEN = scopedToken('loopback-runtime-token', ['refs/pull/7/merge', 'refs/heads/main']);
const HELD = [API_KEY, GITHUB_TOKEN, basicCredential(GITHUB_TOKEN), RUNTIME_TOKEN];
const SAMPLES = [...MADE_UP_SECRETS, ...PERSONAL_DATA, ...HELD.map((value) => ({ value, text: value }))];
const EVERYTHING = SAMPLES.map(({ text }) => text).join('\nand\n');
const VALUES = SAMPLES.map(({ value }) => value);

/** The pieces also catch a value that was cut short. Backslashes go, since Markdown escapes with them. */
function leaksIn(written: unknown) {
  const text = JSON.stringify(written).replaceAll('\\', '');
  return VALUES.filter(
    (value) => text.includes(value.slice(-12)) || text.includes(value.slice(-20).slice(0, 12)),
  );
}

/** The runner takes these lines out of the log. */
const shown = (log: string) => log.replace(/^::add-mask::.*/gm, '');

function filesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((item) => item.isFile());
  return files.map((item) => `${item.name}\n${readFileSync(join(item.parentPath, item.name), 'utf8')}`);
}

test('nothing planted in outputs, arguments, results or errors is written or sent to GitHub', async () => {
  // Reports show only the start of a text, so each sample also opens an answer and an argument of its own.
  const script: Script = ({ system, input, results }) => {
    if (input === 'Crash') return httpReply(400, { error: { message: EVERYTHING } });
    const isBase = system.includes('Always search');
    const own = SAMPLES[Number(input)]?.text ?? EVERYTHING;
    if (results.length > 0) return isBase ? 'Found' : own;
    return { calls: ['search_kb', 'broken'].map((name) => ({ name, input: { query: isBase ? 'a' : own } })) };
  };
  const { github, runner, run } = await setUpGate(script);
  const cache = await startCacheServer();
  const tools = [
    { name: 'search_kb', description: 'Searches.', result: EVERYTHING },
    { name: 'broken', description: 'Fails.', error: EVERYTHING },
  ];
  const cases = [
    ...['All', 'Crash'].map((input) => ({ name: input, input, output: { contains: 'Found' } })),
    ...SAMPLES.map((_, index) => ({
      name: `case-${index}`,
      input: `${index}`,
      steps: { contains: ['broken'] },
    })),
  ];
  runner.push({ 'prompts/support.eval.yaml': yaml({ target: 'support.md', control: false, tools, cases }) });

  const result = await run(runner.pullRequest(BREAKING), { env: cache.env, with: { status: 'true' } });
  expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { regressions: '1' } });
  expect(leaksIn(EVERYTHING)).toEqual(VALUES);
  expect(cache.entries).toHaveLength(1);
  expect(github.statuses).toHaveLength(1);
  for (const secret of HELD) expect(result.log).toContain(`::add-mask::${secret}\n`);
  const places = {
    log: shown(result.log),
    summary: result.summary,
    comment: github.comments,
    check: github.checkRuns,
    report: filesIn(result.outputs['report-dir']!),
    cache: filesIn(join(runner.temp, 'stepgate-cache')),
  };
  for (const [place, written] of Object.entries(places)) {
    expect(JSON.stringify(written), place).toContain('redacted-');
    expect(leaksIn(written), place).toEqual([]);
  }
  expect(leaksIn([github.requests, github.bodies, filesIn(runner.temp)])).toEqual([]);
});

test('what is said outside the gate is scrubbed and inert', async () => {
  const { github, runner, run } = await setUpGate();
  const planted = `${MADE_UP_SECRETS[2]!.text} ${API_KEY} ##[notice]forged \u001b[2J\r::notice::forged`;
  const event = runner.pullRequest(HARMLESS);
  const badInput = await run(event, { with: { all: planted } });
  github.inject({ on: /^GET .*pulls$/, reply: { status: 403, body: { message: planted } } });
  const noLookUp = await run(runner.privileged('workflow_run', event));
  github.inject({ on: /^POST .*comments$/, reply: { status: 403, body: { message: planted } } });
  const noComment = await run(event);

  expect([badInput, noLookUp, noComment].map(({ exitCode }) => exitCode)).toEqual([2, 2, 0]);
  for (const { log, summary } of [badInput, noLookUp, noComment]) {
    expect(log).toContain('{redacted-secret-');
    expect(leaksIn([shown(log), summary])).toEqual([]);
    expect(log + summary).not.toMatch(/^\s*::notice|##\[|(?![\n\t])\p{Cc}/mu);
  }
});

test('when scrubbing fails, only the error is published', async () => {
  const { github, runner, run } = await setUpGate(() => `private words ${'a'.repeat(60)}!`);
  const { env } = await startCacheServer();
  runner.push({ 'stepgate.yaml': yaml({ scrub: { patterns: ['(?=a)(a+)+$'] } }) });
  const result = await run(runner.pullRequest(HARMLESS), { env });
  expect(result.exitCode).toBe(2);
  expect(github.comments[0]?.body).toContain('could not be scrubbed');
  expect(JSON.stringify([result, github.bodies, filesIn(runner.temp)])).not.toMatch(
    /private words|refund-policy/,
  );
});

test("the input for Anthropic's key serves a bare model name, and is masked and scrubbed", async () => {
  const key = 'loopback-other-vendor';
  const { github, model, runner, run } = await setUpGate((asked) =>
    asked.system.includes('Always search') ? searchWhenTold(asked) : `Mine is ${key}.`,
  );
  const result = await run(runner.pullRequest(BREAKING), {
    env: { ANTHROPIC_BASE_URL: model.origin },
    with: { 'base-url': '', 'api-key': '', 'anthropic-api-key': key },
  });
  expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { regressions: '1' } });
  expect(model.requests[0]).toMatchObject({ api: 'anthropic', headers: { 'x-api-key': key } });
  expect(result.log).toContain(`::add-mask::${key}\n`);
  const written = JSON.stringify([
    shown(result.log),
    result.summary,
    github.comments,
    filesIn(result.outputs['report-dir']!),
  ]);
  expect(written).toContain('Mine is');
  expect(written).not.toContain(key);
});
