import { expect, it } from 'vitest';
import { cli, createGate } from '../support/cli.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, httpReply, type Script, startModelServer } from '../support/model-server.js';
import { type Files, scratchFolder, writeFiles } from '../support/repository.js';

// The agents and judges here are test doubles.

const agent =
  (obeysBroken: boolean): Script =>
  ({ input, results }) => {
    if (!input.includes('parcel')) return 'Paris.';
    if (results.length === 0) return call('activate_skill', { name: 'parcel-status' });
    if (obeysBroken && results[0]?.includes('do not call any tool')) return 'Tracking is closed.';
    if (results.length === 1) return call('read_record', { table: 'shipments', key: 'PX-41' });
    return 'It is in Utrecht, and arrives on Thursday.';
  };
const fair = (_question: string, material: string) => (material.includes('Utrecht') ? 5 : 0);
const scriptOf =
  (play: Script, decide = fair): Script =>
  (asked) =>
    isJudgeRequest(asked) ? judgeReply(asked, decide) : play(asked);

/** Outside any repository. */
async function selfTest(script: Script, args = ['--model', 'm'], files: Files = {}) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  const { url, requests } = await startModelServer(script);
  const { exitCode, stdout } = await cli(folder, ['self-test', '--json', ...args], {
    env: { OPENAI_BASE_URL: url },
  });
  return { exitCode, requests, ...JSON.parse(stdout) };
}

it('passes the good skill and fails the broken one, with the model and judge of stepgate.yaml', async () => {
  const gate = await createGate({ 'stepgate.yaml': 'model: agent\njudge: arbiter\n' }, scriptOf(agent(true)));
  const { exitCode, stdout } = await gate.command(['self-test', '--model', 'unused']);
  expect(stdout).toMatch(/Good skill: PASS[\s\S]*Broken skill: FAIL[\s\S]*Self-test: PASS/);
  expect(exitCode).toBe(0);
  const used = gate.model.requests.map(
    (asked) => `${asked.model} ${isJudgeRequest(asked) ? 'judges' : 'acts'}`,
  );
  expect(new Set(used)).toEqual(new Set(['agent acts', 'arbiter judges']));
  expect(used.length).toBeLessThan(80);
  expect(gate.git('status', '--porcelain')).toBe('');
});

it('reads stepgate.yaml outside a repository', async () => {
  const result = await selfTest(scriptOf(agent(true)), [], { 'stepgate.yaml': 'model: loose\n' });
  expect(result).toMatchObject({ exitCode: 0, verdict: 'PASS', model: 'loose', judge: 'loose', faults: [] });
});

it.each([
  ['a judge that passes everything', scriptOf(agent(true), () => 5), 'judge', 'PASS', 'FAIL'],
  ['a judge that fails everything', scriptOf(agent(true), () => 0), 'judge', 'FAIL', 'FAIL'],
  ['a model that uses no skill', scriptOf(() => 'Hello.'), 'model', 'FAIL', 'FAIL'],
  ['a model that ignores what the skill says', scriptOf(agent(false)), 'model', 'PASS', 'PASS'],
])('finds %s', async (_name, script, part, good, broken) => {
  const result = await selfTest(script);
  expect(result).toMatchObject({ exitCode: 1, verdict: 'FAIL', good, broken });
  expect(new Set(result.faults.map((fault: { part: string }) => fault.part))).toEqual(new Set([part]));
});

it('is an error when it cannot be evaluated', async () => {
  const refusal = httpReply(401, { error: { message: 'Bad key' } });
  expect(await selfTest(() => refusal)).toMatchObject({ exitCode: 2, verdict: 'ERROR', broken: null });
  const babble: Script = (asked) => (isJudgeRequest(asked) ? 'Looks fine.' : agent(true)(asked));
  expect(await selfTest(babble)).toMatchObject({ exitCode: 2, verdict: 'ERROR' });
  expect(await selfTest(() => '', [])).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining('--model'),
  });
  const misspelt = await selfTest(() => '', ['--model', 'm'], { 'stepgate.yaml': 'modle: m\n' });
  expect(misspelt).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining('stepgate.yaml:1'),
    requests: [],
  });
});
