// Runs each promptfooconfig.yaml below the folders, and the table of assertions that the unit tests hold, through
// promptfoo itself and through stepgate, against one scripted model (a test double). It compares what each sends,
// each test's pass or fail, and which assertions missed. Exits 1 on a difference. A refused config is only listed.
// promptfoo contacts its maker even with telemetry off, so this starts itself again where there is only loopback.
// It needs Linux, and Node 24 for promptfoo.
// Usage: tsx scripts/compare-promptfoo.ts TOOLS FOLDER...
import { execFile, execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { installPromptfoo } from '../bench/speed/promptfoo.js';
import { runCli } from '../src/cli/main.js';
import { asText, canonicalJson, digest, type Json, type JsonObject, objectsIn } from '../src/core/json.js';
import { baseType } from '../src/promptfoo/checks/types.js';
import type { CaseReport } from '../src/schema/case-report.js';
import type { Report } from '../src/schema/report.js';
import { ROWS, VARS } from '../test/promptfoo/assertion-rows.js';
import { assertLoopbackOnly, runLoopbackOnly } from '../test/support/loopback-only.js';

type Env = Record<string, string>;

const CONFIG = 'promptfooconfig.yaml';
const INSIDE = '--inside';
const SETTINGS =
  `temperature top_p top_k seed stop stop_sequences max_tokens max_completion_tokens max_output_tokens
  reasoning_effort response_format presence_penalty frequency_penalty tools tool_choice`.split(/\s+/);

const textOf = (content: Json | undefined): string =>
  Array.isArray(content)
    ? objectsIn(content)
        .map(({ text }) => text)
        .join('')
    : asText(content ?? '');

/** A request in one shape for every API, without the marks for prompt caching. */
function requestOf(url: string, body: JsonObject): { messages: string[][]; settings: JsonObject } {
  const listed =
    typeof body.input === 'string' ? [{ role: 'user', content: body.input }] : (body.messages ?? body.input);
  const messages = objectsIn(listed).map(({ role, content }) => [String(role), textOf(content)]);
  const system = textOf(body.system ?? body.instructions);
  const settings = Object.fromEntries(
    Object.entries(body).filter(([key]) => key === 'model' || SETTINGS.includes(key)),
  );
  return {
    messages: system ? [['system', system], ...messages] : messages,
    settings: { ...settings, api: basename(url) },
  };
}

function replyOf(url: string, text: string): JsonObject {
  const usage = {
    input_tokens: 1,
    output_tokens: 1,
    prompt_tokens: 1,
    completion_tokens: 1,
    total_tokens: 2,
  };
  const message = { id: 'reply', type: 'message', role: 'assistant' };
  if (url.includes('/messages'))
    return { ...message, content: [{ type: 'text', text }], stop_reason: 'end_turn', usage };
  if (url.includes('/responses'))
    return { status: 'completed', output: [{ ...message, content: [{ type: 'output_text', text }] }], usage };
  return {
    choices: [{ index: 0, message: { role: 'assistant', content: text }, finish_reason: 'stop' }],
    usage,
  };
}

/** Counts of letters, so that texts are more or less alike. */
function embeddingsOf({ input = '' }: JsonObject): JsonObject {
  const countsIn = (text: string): number[] =>
    [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => text.split(letter).length - 1);
  const data = [input].flat().map((text, index) => ({ index, embedding: countsIn(asText(text)) }));
  return { data, usage: { prompt_tokens: 1, total_tokens: 1 } };
}

const EXACTLY = 'Say exactly this hex: ';
const TAG = /\[answer (\w{8}) (good|poor)\]/;

/** The agent repeats the last message, and adds a tag that names the request. A grader passes an answer tagged good. */
async function startModel(): Promise<{ url: string; sent: Map<string, string>; close(): void }> {
  const sent = new Map<string, string>();
  const server = createServer(async (incoming, response) => {
    const url = (incoming.url ?? '').replace(/\?.*/, '');
    const body = (await json(incoming)) as JsonObject;
    const send = (reply: JsonObject): void =>
      void response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    if (url.endsWith('/embeddings')) return send(embeddingsOf(body));
    const request = requestOf(url, body);
    const last = request.messages.at(-1)?.[1] ?? '';
    if (last.startsWith(EXACTLY))
      return send(replyOf(url, Buffer.from(last.slice(EXACTLY.length), 'hex').toString()));
    const whole = canonicalJson(request);
    const id = digest(whole).slice(0, 8);
    const [, graded, quality] = TAG.exec(whole) ?? [];
    if (!graded) sent.set(id, whole);
    const pass = quality === 'good';
    const text = graded
      ? JSON.stringify({ reason: 'Scripted.', pass, score: Number(pass) })
      : `${last}\n[answer ${id} ${id < 'a' ? 'good' : 'poor'}]`;
    send(replyOf(url, text));
  });
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    sent,
    close: () => server.close(),
  };
}

/** A test as the tag of its request or the number of its row, its result, and the types of assertion that missed. */
function outcome(test: unknown, result: string, missed: string[]): string {
  const text = JSON.stringify(test);
  const types = missed.map((type) => baseType(type)).sort();
  return [TAG.exec(text)?.[1] ?? /row \d+/.exec(text)?.[0], result, ...types].join(' ');
}

interface TheirRow {
  response?: { output?: unknown };
  success: boolean;
  error?: string;
  testCase: { description?: string; threshold?: number };
  gradingResult?: { componentResults?: { pass: boolean; assertion?: { type: string } }[] };
}

async function runTheirs(entry: string, cwd: string, env: Env): Promise<string[]> {
  const args = [
    entry,
    'eval',
    '--no-cache',
    '--no-table',
    '--no-share',
    '--no-write',
    '--output',
    'out.json',
  ];
  const said = await new Promise<string>((done) =>
    execFile(process.execPath, args, { cwd, env }, (_error, stdout, stderr) => done(stdout + stderr)),
  );
  if (!existsSync(join(cwd, 'out.json'))) return [`refused: ${said.trim().slice(0, 300)}`];
  const rows: TheirRow[] = JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).results.results;
  return rows.map(({ response, success, error, testCase, gradingResult }) => {
    if (error?.includes('Transform failed')) return outcome(testCase.description, 'fail', ['transform']);
    if (!response) return `error: ${error?.slice(0, 300)}`;
    const results = success ? [] : (gradingResult?.componentResults ?? []);
    const missed = results.flatMap(({ pass, assertion }) => (pass || !assertion ? [] : [assertion.type]));
    // With a threshold, stepgate has one check for them all.
    const types = !success && testCase.threshold !== undefined ? ['set'] : missed;
    return outcome([response.output, testCase.description], success ? 'pass' : 'fail', types);
  });
}

async function stepgate(cwd: string, args: string[], env: Env): Promise<{ exitCode: number; text: string }> {
  const printed: string[] = [];
  const stdout = { write: (part: string) => void printed.push(part) };
  const io = {
    cwd,
    env,
    stdout,
    stderr: { write() {} },
    stdin: Readable.from([]),
    signal: new AbortController().signal,
  };
  return { exitCode: await runCli(args, io), text: printed.join('') };
}

/** The script is not random, so a case's trials all agree. */
function resultOf({ head, status }: CaseReport): string {
  if (!head?.trials) return status;
  return head.passed === head.trials ? 'pass' : 'fail';
}

async function runOurs(cwd: string, env: Env): Promise<string[]> {
  const report: Report = JSON.parse((await stepgate(cwd, ['run', '--all', '--json'], env)).text);
  return report.targets
    .flatMap(({ cases }) => cases)
    .map((item) => {
      const types = (item.missedChecks ?? []).map(({ id }) => /assert\.(.*)\[/.exec(id)?.[1] ?? id);
      // promptfoo reports a transform that throws, and none of the test's assertions.
      const threw = item.explanations.some((text) => text.includes('The transform `'));
      return outcome(item, resultOf(item), threw ? ['transform'] : types);
    });
}

/** What `from` has more of than `other`. */
function surplus(from: string[], other: string[]): string[] {
  const left = [...other];
  return from.filter((item) => !left.includes(item) || left.splice(left.indexOf(item), 1).length === 0);
}

async function compare(entry: string, folder: string, scratch: string): Promise<boolean> {
  const model = await startModel();
  try {
    const cwd = mkdtempSync(join(scratch, 'config-'));
    cpSync(folder, cwd, { recursive: true });
    // Only stepgate ignores an endpoint in the file, so both are given a copy without one.
    const text = readFileSync(join(cwd, CONFIG), 'utf8');
    writeFileSync(join(cwd, CONFIG), text.replace(/^( *)(apiBaseUrl|apiHost):.*$/gm, '$1# $2'));
    writeFileSync(join(cwd, 'stepgate.yaml'), `budget: {requests: 100000}\nsuites: [{cases: ${CONFIG}}]\n`);
    const env = {
      PATH: process.env.PATH ?? '',
      HOME: scratch,
      OPENAI_API_KEY: 'scripted',
      OPENAI_BASE_URL: `${model.url}/v1`,
      ANTHROPIC_API_KEY: 'scripted',
      ANTHROPIC_BASE_URL: model.url,
      PROMPTFOO_DISABLE_TELEMETRY: '1',
      PROMPTFOO_DISABLE_UPDATE: '1',
    };
    const author = ['-c', 'user.name=compare', '-c', 'user.email=compare@example.com'];
    for (const args of [
      ['init', '-qb', 'main'],
      ['add', '.'],
      [...author, 'commit', '-qm', 'Add the config'],
    ])
      execFileSync('git', args, { cwd, env });
    const validation = await stepgate(cwd, ['validate'], env);
    if (validation.exitCode !== 0) {
      console.log(
        `${folder}: refused\n${validation.text
          .match(/^error.*/gm)
          ?.slice(0, 4)
          .join('\n')
          .replace(/^/gm, '  ')}`,
      );
      return true;
    }
    const ours = await runOurs(cwd, env);
    const theirs = await runTheirs(entry, cwd, env);
    const differences = Object.entries({ stepgate: surplus(ours, theirs), promptfoo: surplus(theirs, ours) });
    const passes = theirs.filter((item) => item.endsWith('pass')).length;
    const isSame = differences.every(([, only]) => only.length === 0);
    console.log(
      `${folder}: ${isSame ? 'same' : 'DIFFERENT'}, ${passes} of ${theirs.length} pass in promptfoo`,
    );
    for (const [tool, only] of differences)
      for (const item of only.slice(0, 5))
        console.log(`  only ${tool}: ${item} ${model.sent.get(item.slice(0, 8))?.slice(-260) ?? ''}`);
    return isSame;
  } finally {
    model.close();
  }
}

/** A config with a test for each row. */
function writeRows(scratch: string): string {
  const folder = join(scratch, 'assertion-rows');
  const tests = ROWS.map(([output, assert, , { threshold, transform } = {}], index) => ({
    description: `row ${index}`,
    vars: { ...VARS, hex: Buffer.from(output).toString('hex') },
    assert,
    threshold,
    options: { transform },
  }));
  const config = { prompts: [`${EXACTLY}{{hex}}`], providers: ['openai:chat:gpt-4o-mini'], tests };
  mkdirSync(folder);
  writeFileSync(join(folder, CONFIG), JSON.stringify(config));
  return folder;
}

const [tools, ...folders] = process.argv.slice(2).filter((arg) => arg !== INSIDE);
if (!tools || folders.length === 0)
  throw new Error('Usage: tsx scripts/compare-promptfoo.ts TOOLS FOLDER...');
const { entry } = installPromptfoo(resolve(tools));
if (process.argv.includes(INSIDE)) {
  assertLoopbackOnly();
  const scratch = mkdtempSync(join(tmpdir(), 'compare-promptfoo-'));
  for (const folder of [...folders, writeRows(scratch)]) {
    const configs = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
      (path) => basename(path) === CONFIG,
    );
    for (const path of configs.sort())
      if (!(await compare(entry, join(folder, dirname(path)), scratch))) process.exitCode = 1;
  }
  rmSync(scratch, { recursive: true });
} else {
  const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1), INSIDE];
  const { exitCode, stdout, stderr } = await runLoopbackOnly(command, {
    cwd: process.cwd(),
    env: { PATH: process.env.PATH ?? '' },
  });
  console.log(stdout + stderr);
  process.exitCode = exitCode;
}
