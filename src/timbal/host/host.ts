import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative } from 'node:path';
import { CrashError, SideError } from '../../core/errors.js';
import { isObject, type JsonObject, parseJson } from '../../core/json.js';
import type { HostContext, TrialRequest } from '../../hosts/host.js';
import type { Checkouts } from '../../hosts/process/checkouts.js';
import { withOutput } from '../../hosts/process/child.js';
import type { TrialFolder } from '../../hosts/process/trial-folder.js';
import { checkStepCount } from '../../hosts/transcripts/read-transcript.js';
import { filledHistory, fillVariables } from '../../hosts/variables.js';
import type { Message } from '../../schema/message.js';
import { stepsOf, type Trace } from '../../schema/trace.js';
import type { CaseSpec, HostSpec } from '../../suite/suite.js';
import { DRIVER } from './driver.embed.js';
import { checkMachinery, type DriverInput, type DriverReply, loadError } from './protocol.js';
import { readTrace } from './read-trace.js';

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
  const calls = message.toolCalls.map(({ id, name, arguments: written }) => {
    const input = parseJson(written);
    return { type: 'tool_use', id, name, input: isObject(input) ? input : {} };
  });
  return { role: 'assistant', content: [...(message.content ? text(message.content) : []), ...calls] };
}

/** Writes the case's files, with each binary attachment as its bytes. */
export async function placeFiles(copy: TrialFolder, { files, attachments = [] }: CaseSpec): Promise<void> {
  await copy.write(files);
  for (const path of attachments) {
    const stored = files[path] ?? '';
    if (!DATA_URL.test(stored)) continue;
    const bytes = Buffer.from(stored.replace(DATA_URL, ''), 'base64');
    await copy.replace([[relative(copy.root, join(copy.cwd, path)), bytes]]);
  }
}

export function driverInput(copy: TrialFolder, caseSpec: CaseSpec, runnable: string): DriverInput {
  const kinds = caseSpec.checks.map(({ kind }) => kind);
  const split = runnable.lastIndexOf('::');
  return {
    path: join(copy.root, runnable.slice(0, split)),
    name: runnable.slice(split + 2),
    history: filledHistory(caseSpec).map(toTimbal),
    inputs: caseSpec.turns.map(({ input }) => fillVariables(input, caseSpec.vars)),
    attachments: (caseSpec.attachments ?? []).map((path) => join(copy.cwd, path)),
    params: caseSpec.params ?? {},
    asMessages: kinds.includes('timbal-turn'),
    haltsOnToolError: !kinds.includes('timbal-spans'),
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

function variablesFor({ endpoint }: HostContext, { caseSpec, model }: TrialRequest): Record<string, string> {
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

/** Runs a Timbal agent on the real package: all turns in one process, in one private copy of its side. */
export function runTimbal(
  context: HostContext,
  checkouts: Checkouts,
  request: TrialRequest,
  host: Extract<HostSpec, { kind: 'timbal' }>,
): Promise<Trace> {
  const { caseSpec, settings, model } = request;
  const runnable = caseSpec.runnable ?? `${host.path}::${host.name}`;
  const label = `The Timbal agent "${runnable}"`;
  return checkouts.withCopy(request.target, async (copy) => {
    if (request.control) await copy.emptyTarget(request.target);
    await placeFiles(copy, caseSpec);
    const input = driverInput(copy, caseSpec, runnable);
    const python = findPython(copy, context.env.PATH ?? context.env.Path);
    const { exitCode, stdout, stderr } = await copy.run([python, '-c', DRIVER], {
      role: 'agent',
      label,
      env: variablesFor(context, request),
      input: JSON.stringify(input),
      timeoutSeconds: settings.timeoutSeconds,
    });
    const reply = parseJson(stdout.toString('utf8')) as DriverReply | undefined;
    if (!reply) {
      throw new CrashError(withOutput(`${label} exited with code ${exitCode} before it answered.`, stderr));
    }
    if ('stage' in reply) throw loadError(reply, label);
    const trace = readTrace(reply.turns, input);
    if (trace.usage) context.client.charge(trace.usage, model);
    for (const turn of reply.turns) checkMachinery(turn, label);
    checkStepCount(stepsOf(trace).length);
    return copy.conclude(request, trace);
  });
}
