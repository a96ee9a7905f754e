import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../support/repository.js';
import { ALONE, agentGate, OK, tracesOf } from './agents.js';

/** A killed process that nobody has reaped yet still has its id. */
function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const linesOf = (file: string) => readFileSync(file, 'utf8').trim().split('\n');
const startSleeper = (log: string, detached: boolean) => `
const sleeper = require('node:child_process').spawn('sleep', ['60'], { detached: ${detached}, stdio: 'inherit' });
fs.appendFileSync(${JSON.stringify(log)}, sleeper.pid + '\\n');`;

async function expectEnded(log: string) {
  await vi.waitFor(() => expect(linesOf(log).map(Number).filter(isAlive)).toEqual([]), 10_000);
}

test('trials share a large folder from setup, see no file of each other, and leave nothing', async () => {
  const log = join(scratchFolder(), 'log');
  const gate = await agentGate(
    `const seen = fs.readdirSync('out').length + fs.readdirSync(process.env.HOME).length;
     fs.writeFileSync('out/note.txt', 'hi');
     fs.writeFileSync('out/image.bin', Buffer.from([0, 0, 0, 1, 2]));
     fs.writeFileSync('prompt.md', 'Be no.\\n');
     fs.writeFileSync(process.env.HOME + '/mine', '');
     say(seen === 0 && fs.lstatSync('deps').isSymbolicLink() && fs.existsSync('deps/f250') ? 'ok' : 'leak');`,
    { setup: `pwd >> ${log} && mkdir out deps && for i in $(seq 250); do : > deps/f$i; done` },
  );
  const run = await gate.run([...ALONE, '--concurrency', '1']);
  expect(run.cases.one?.head).toEqual({ passed: 2, trials: 2 });
  expect(tracesOf(run)[0].files).toEqual({
    'out/image.bin': '[binary file, 5 bytes]',
    'out/note.txt': 'hi',
    'prompt.md': 'Be no.\n',
  });
  expect(linesOf(log)).toHaveLength(1);
  expect(existsSync(join(linesOf(log)[0] ?? '', '../..'))).toBe(false);
  expect(gate.git('status', '--porcelain')).toBe('');
});

test("a case's files are not written through a link that leaves the workspace", async () => {
  const outside = scratchFolder();
  const gate = await agentGate(
    `say(fs.readFileSync('link/a.txt', 'utf8') + fs.readFileSync('b.txt', 'utf8'));`,
    {
      setup: `ln -s ${outside} link && ln -s ${outside}/b.txt b.txt`,
      cases: [{ ...OK, files: { 'link/a.txt': 'o', 'b.txt': 'k' } }],
    },
  );
  const run = await gate.run(ALONE);
  expect(run.statuses).toEqual({ one: 'passed' });
  expect(tracesOf(run)[0].files).toBeUndefined();
  expect(readdirSync(outside)).toEqual([]);
});

test('a child sees listed variables, and never the token or the controls of the job', async () => {
  const token = 'dummy-github-token-for-a-test';
  const listed = {
    MINE: 'a',
    GITHUB_TOKEN: token,
    COPY: `Bearer ${token}`,
    GITHUB_ENV: 'b',
    INPUT_X: 'c',
    ACTIONS_Y: 'd',
  };
  const gate = await agentGate(
    `say('ok ' + Object.keys(process.env).join(' '), { steps: [{ tool: 'setup', result: fs.readFileSync('names', 'utf8') }] });`,
    { setup: `node -p "Object.keys(process.env).join(' ')" > names` },
    {},
    { env: Object.keys(listed) },
  );
  const env = {
    ...listed,
    OTHER: 'e',
    PIP_INDEX_URL: 'http://127.0.0.1/',
    OPENAI_API_KEY: 'dummy-model-key',
  };
  const [{ output, steps }] = tracesOf(await gate.run(ALONE, { env }))[0].turns;
  const among = (names: string) => Object.keys(env).filter((name) => names.split(/\s/).includes(name));
  expect(among(output)).toEqual(['MINE', 'OPENAI_API_KEY']);
  expect(among(steps[0].result)).toEqual(['MINE', 'PIP_INDEX_URL']);
});

test('a failed setup is an error that shows the end of its output', async () => {
  const gate = await agentGate(`say('ok');`, { setup: 'echo no such $((6*7)) >&2; exit 3' });
  const { exitCode, stdout } = await gate.run(ALONE);
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/exited with code 3.*no such 42/);
});

test('a timeout is an error and ends the whole tree', async () => {
  const log = join(scratchFolder(), 'log');
  const gate = await agentGate(startSleeper(log, process.platform === 'linux'), { timeout_seconds: 2 });
  const { statuses, stdout } = await gate.run(ALONE);
  expect(statuses).toEqual({ one: 'error' });
  expect(stdout).toContain('timed out after 2 seconds');
  await expectEnded(log);
}, 60_000);

test('a straggler ends with the agent', async () => {
  const log = join(scratchFolder(), 'log');
  const gate = await agentGate(`${startSleeper(log, false)} sleeper.unref(); say('ok');`);
  expect((await gate.run(ALONE)).statuses).toEqual({ one: 'passed' });
  await expectEnded(log);
});

test('an interruption ends the agent', async () => {
  const log = join(scratchFolder(), 'log');
  const gate = await agentGate(startSleeper(log, false));
  const controller = new AbortController();
  const running = gate.run(ALONE, { signal: controller.signal });
  await vi.waitFor(() => expect(existsSync(log)).toBe(true), 20_000);
  controller.abort();
  expect((await running).exitCode).toBe(2);
  await expectEnded(log);
});

test.each([
  [
    'output',
    `const b = Buffer.alloc(1 << 20, 97); (function go() { process.stdout.write(b, go); })();`,
    'more than 64 MiB',
  ],
  ['steps', `say('ok', { steps: Array(1001).fill({ tool: 'a' }) });`, 'over the limit of 1,000 steps'],
])('endless %s is refused', async (_name, body, message) => {
  const { statuses, stdout } = await (await agentGate(body)).run(ALONE);
  expect(statuses).toEqual({ one: 'error' });
  expect(stdout).toContain(message);
});
