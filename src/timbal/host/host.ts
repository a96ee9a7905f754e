import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { CrashError, SideError } from '../../core/errors.js';
import { type JsonObject, objectAt, parseJson } from '../../core/json.js';
import type { Host, HostTrial, Session } from '../../hosts/host.js';
import { withOutput } from '../../hosts/process/child.js';
import type { TrialFolder } from '../../hosts/process/trial-folder.js';
import { filledHistory } from '../../hosts/variables.js';
import type { Message } from '../../schema/trace.js';
import { words } from '../../suite/schema/values.js';
import type { CaseSpec, HostSpec } from '../../suite/suite.js';
import { rootPath } from '../../suite/written-file.js';
import type { SpanCheck, TurnCheck } from '../checks/rules.js';
import { DRIVER } from './driver.embed.js';
import {
  type DriverFailure,
  type DriverInput,
  type DriverTurn,
  loadError,
  machineryFault,
} from './protocol.js';
import { readSpans, readTurn } from './read-trace.js';

const DATA_URL = /^data:[^,]*;base64,/;

function toTimbal(message: Message): JsonObject {
  const text = (value: string): JsonObject[] => [{ type: 'text', text: value }];
  if (message.role === 'tool') {
    return {
      role: 'tool',
      content: [{ type: 'tool_result', id: message.callId, content: text(message.content) }],
    };
  }
  if (message.role !== 'assistant') return { role: message.role, content: text(message.content) };
  const calls = message.toolCalls.map(({ id, name, arguments: written }) => ({
    type: 'tool_use',
    id,
    name,
    input: objectAt(parseJson(written)),
  }));
  return { role: 'assistant', content: [...(message.content ? text(message.content) : []), ...calls] };
}

/** Writes the case's files, with each binary attachment as its bytes. */
async function placeFiles(copy: TrialFolder, { files, attachments = [] }: CaseSpec): Promise<void> {
  await copy.write(files);
  for (const path of attachments) {
    const stored = files[path] ?? '';
    if (!DATA_URL.test(stored)) continue;
    const bytes = Buffer.from(stored.replace(DATA_URL, ''), 'base64');
    await copy.replace([[relative(copy.root, join(copy.cwd, path)), bytes]]);
  }
}

function hasCheck({ checks }: CaseSpec, kind: (SpanCheck | TurnCheck)['kind']): boolean {
  return checks.some((check) => check.kind === kind);
}

function driverInput(copy: TrialFolder, caseSpec: CaseSpec, runnable: string): DriverInput {
  const split = runnable.lastIndexOf('::');
  return {
    path: join(copy.root, runnable.slice(0, split)),
    name: runnable.slice(split + 2),
    history: filledHistory(caseSpec).map(toTimbal),
    attachments: (caseSpec.attachments ?? []).map((path) => join(copy.cwd, path)),
    params: caseSpec.params ?? {},
    asMessages: hasCheck(caseSpec, 'timbal-turn'),
  };
}

/** The endpoint is the run's to name, never a case's. */
const ENDPOINT_VARIABLE = /^OPENAI_(?:BASE_URL|API_KEY)$/i;

/** The side's `.venv`, or else the first interpreter on PATH. */
function findPython({ cwd, root }: TrialFolder, path = ''): string {
  const isWindows = process.platform === 'win32';
  const folders = [
    ...[cwd, root].map((folder) => join(folder, '.venv', isWindows ? 'Scripts' : 'bin')),
    ...path.split(delimiter).filter(isAbsolute),
  ];
  const names = isWindows ? ['python.exe'] : ['python3', 'python'];
  const python = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (python !== undefined) return python;
  throw new SideError('The Timbal host found no python3 or python on PATH, and no .venv. Install Python.');
}

function variablesFor({ context: { endpoint }, caseSpec, model }: HostTrial): Record<string, string> {
  return {
    ...Object.fromEntries(
      Object.entries(caseSpec.env ?? {}).filter(([name]) => !ENDPOINT_VARIABLE.test(name)),
    ),
    ...(model && { STEPGATE_MODEL: model.name }),
    // Timbal insists on a key, which an endpoint of one's own need not have.
    ...(endpoint.baseUrl && !endpoint.apiKey && { OPENAI_API_KEY: 'none' }),
    // With an app's id, Timbal would send its traces to its platform.
    TIMBAL_APP_ID: '',
    PYTHONUTF8: '1',
  };
}

/** Starts the driver, which answers each message with one line. */
async function openSession(trial: HostTrial, { path, name }: Runnable): Promise<Session> {
  const { caseSpec, settings, context } = trial;
  const runnable = caseSpec.runnable ?? `${path}::${name}`;
  const label = `The Timbal agent "${runnable}"`;
  // A test of the current dialect may expect a tool to fail and the agent to recover.
  const haltsOnToolError = !hasCheck(caseSpec, 'timbal-spans');
  const copy = await trial.checkout();
  await placeFiles(copy, caseSpec);
  const python = findPython(copy, context.env.PATH ?? context.env.Path);
  const child = copy.start([python, '-c', DRIVER], { role: 'agent', env: variablesFor(trial) });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const clock = { label, timeoutSeconds: settings.timeoutSeconds, spentSeconds: 0 };
  const replies: DriverTurn[] = [];

  async function inTime<T>(work: Promise<T>): Promise<T> {
    const started = performance.now();
    const result = await copy.waitFor(child, work, clock);
    clock.spentSeconds += (performance.now() - started) / 1000;
    return result;
  }

  async function nextReply(): Promise<DriverTurn> {
    const line = await inTime(Promise.race([lines.next(), child.ended.then(() => undefined)]));
    const reply = parseJson(line?.value ?? '') as DriverTurn | DriverFailure | undefined;
    if (reply && 'stage' in reply) throw loadError(reply, label);
    if (reply) return reply;
    const fault = `${label} exited with code ${await inTime(child.ended)} before it answered.`;
    throw new CrashError(withOutput(fault, child.stderr.text()));
  }

  child.stdin.write(`${JSON.stringify(driverInput(copy, caseSpec, runnable))}\n`);
  return {
    async send(input) {
      child.stdin.write(`${JSON.stringify(input)}\n`);
      const reply = await nextReply();
      const result = readTurn(input, reply, haltsOnToolError);
      const fault = machineryFault(reply, label);
      if (fault) {
        // The budget is otherwise charged only for a turn that gives a result.
        context.client.charge(result, trial.model);
        throw fault;
      }
      replies.push(reply);
      return result;
    },
    async finish(trace) {
      child.stdin.end();
      // The agent's files may be unwritten until it exits.
      await inTime(child.ended);
      return { ...trace, ...readSpans(replies) };
    },
  };
}

export interface Runnable {
  /** From the repository root. */
  path: string;
  name: string;
}

/** A file and a name, as in `agent.py::agent`. */
export const TIMBAL_RUNNABLE = /^(.+)::([^:\s]+)$/;

export function isTimbalHost(host: HostSpec): host is HostSpec & Runnable {
  return host.kind === TIMBAL_HOST.kind;
}

const schema = { timbal: words.optional().describe('A Timbal agent, as file.py::name.') };

/** Runs a Timbal agent on the real package: all turns in one process, in one private copy of its side. */
export const TIMBAL_HOST: Host<Runnable, typeof schema> = {
  kind: 'timbal',
  traits: { runsCode: true, ownsTools: true, ownsModel: true, readsTarget: true },
  schema,
  read({ timbal = '' }, file) {
    const at = ['host', 'timbal'];
    const [, source, name] = TIMBAL_RUNNABLE.exec(timbal) ?? [];
    if (!source || !name)
      return file.error(at, `"timbal" must look like "agent.py::agent", but is "${timbal}".`);
    const path = rootPath(file, at, source);
    return path === undefined ? undefined : { path, name };
  },
  open: openSession,
};
