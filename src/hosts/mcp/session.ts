import { SideError, TrialError } from '../../core/errors.js';
import { objectAt, parseToRelay } from '../../core/json.js';
import { listOf } from '../../core/wording.js';
import type { TargetRef } from '../../suite/suite.js';
import type { Target } from '../../target/target.js';
import { openToolLoop } from '../built-in/session.js';
import type { HostTrial, Session } from '../host.js';
import type { Tool } from '../tool.js';
import { Connection } from './connection.js';
import { serverAddress, takePort } from './http-transport.js';
import { ToolNames } from './tool-names.js';

type McpTarget = Extract<TargetRef, { kind: 'mcp' }>;

/** The case's files are the server's to reach, so the model gets no file tools of the built-in host's. */
const withoutFiles = (trial: HostTrial): HostTrial => ({
  ...trial,
  caseSpec: { ...trial.caseSpec, files: {} },
});

/** Whether a target's server has ever started, or why it cannot. */
const starts = new WeakMap<Target, true | SideError>();
/** The ports that running servers were given. */
const ports = new Set<number>();

/** A server that has started before, or that lost its port to another program, is tried again. */
function startFailure({ target, context }: HostTrial, error: unknown): unknown {
  if (!(error instanceof TrialError) || context.signal.aborted) return error;
  if (starts.get(target) === true || /EADDRINUSE|address already in use/i.test(error.message)) {
    return new TrialError(error.message);
  }
  const failure = new SideError(`The server could not start. ${error.message}`);
  starts.set(target, failure);
  return failure;
}

async function startServer(trial: HostTrial, { command, url }: McpTarget): Promise<Connection> {
  const known = starts.get(trial.target);
  if (known instanceof SideError) throw known;
  const copy = await trial.checkout();
  await copy.write(trial.caseSpec.files);
  const port = url === undefined ? 0 : await takePort(ports);
  trial.defer(async () => void ports.delete(port));
  const address = url === undefined ? undefined : serverAddress(url, port);
  const child = address
    ? copy.start(command.replaceAll('{port}', address.port), { role: 'tool', env: { PORT: address.port } })
    : copy.start(command, { role: 'tool' });
  const label = `The MCP server "${command}"`;
  const connection = new Connection(child, address, label, trial.settings.timeoutSeconds);
  trial.defer(() => connection.close());
  return connection;
}

/** The built-in tool loop against a real server, which each trial starts afresh in its own copy of the side. */
export async function openWithServer(
  trial: HostTrial,
  ref: McpTarget,
  extraTools: readonly Tool[],
): Promise<Session> {
  const { target, control } = trial;
  if (control && ref.tool === undefined) return openToolLoop(withoutFiles(trial), extraTools);
  const connection = await startServer(trial, ref);
  const { instructions, tools } = await connection.open().catch((error: unknown) => {
    throw startFailure(trial, error);
  });
  starts.set(target, true);
  const listed = tools.map(({ name }) => name);
  if (ref.tool !== undefined && !listed.includes(ref.tool)) {
    throw new SideError(
      `The MCP server "${ref.command}" has no tool "${ref.tool}". It has ${listOf(listed, 20) || 'none'}.`,
    );
  }
  const names = new ToolNames(listed);
  const offered = tools
    .filter(({ name }) => !(control && name === ref.tool))
    .map(
      (tool): Tool => ({
        definition: { ...tool, name: names.forModel(tool.name) },
        realName: tool.name,
        answer: (_input, written) => connection.call(tool.name, objectAt(parseToRelay(written))),
      }),
    );
  // The control of one tool lacks that tool and nothing else, so it keeps the server's instructions.
  const request = { ...withoutFiles(trial), control: false, target: { ...target, instructions } };
  const { send, finish } = await openToolLoop(names.translate(request), [...extraTools, ...offered]);
  return {
    send,
    finish: async (trace) =>
      names.restore({ ...(await finish(trace)), seconds: trace.seconds + connection.seconds }),
  };
}
