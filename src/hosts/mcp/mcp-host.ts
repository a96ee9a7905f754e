import { SideError, TrialError } from '../../core/errors.js';
import { digest } from '../../core/json.js';
import { listOf } from '../../core/wording.js';
import type { Message } from '../../schema/message.js';
import type { Trace } from '../../schema/trace.js';
import type { Mock, TargetRef } from '../../suite/suite.js';
import type { Target } from '../../target/target.js';
import { runBuiltIn } from '../built-in/host.js';
import type { Tool } from '../built-in/tool.js';
import type { HostContext, TrialRequest } from '../host.js';
import { type Checkouts, verifyOnDisk } from '../process/checkouts.js';
import type { TrialFolder } from '../process/trial-folder.js';
import { Connection } from './connection.js';

const LONGEST = 64;
const SUFFIX = 8;

/** MCP allows names that model APIs refuse. The model gets a safe name, and all else uses the real one. */
export class ToolNames {
  private readonly safe = new Map<string, string>();
  private readonly real = new Map<string, string>();

  constructor(names: readonly string[]) {
    const taken = new Set(names);
    for (const name of names) {
      let safe = name.replace(/[^\w-]/g, '_').slice(0, LONGEST);
      if (safe === name) continue;
      if (taken.has(safe)) safe = `${safe.slice(0, LONGEST - SUFFIX - 1)}_${digest(name).slice(0, SUFFIX)}`;
      taken.add(safe);
      this.safe.set(name, safe);
      this.real.set(safe, name);
    }
  }

  forModel(name: string): string {
    return this.safe.get(name) ?? name;
  }

  /** Mocks and history are written with real names. */
  translate(request: TrialRequest): TrialRequest {
    const { caseSpec, settings } = request;
    const mocks = (written: Record<string, Mock[]>): Record<string, Mock[]> =>
      Object.fromEntries(Object.entries(written).map(([name, list]) => [this.forModel(name), list]));
    const history = caseSpec.history.map((message): Message => {
      if (message.role !== 'assistant') return message;
      const toolCalls = message.toolCalls.map((call) => ({ ...call, name: this.forModel(call.name) }));
      return { ...message, toolCalls };
    });
    return {
      ...request,
      caseSpec: { ...caseSpec, history, mocks: mocks(caseSpec.mocks) },
      settings: { ...settings, mocks: mocks(settings.mocks) },
    };
  }

  restore(trace: Trace): Trace {
    const turns = trace.turns.map((turn) => ({
      ...turn,
      steps: turn.steps.map((step) => ({ ...step, tool: this.real.get(step.tool) ?? step.tool })),
    }));
    return { ...trace, turns };
  }
}

type McpTarget = Extract<TargetRef, { kind: 'mcp' }>;

/** The case's files are the server's to reach, so the model gets no file tools of the built-in host's. */
const withoutFiles = (request: TrialRequest): TrialRequest => ({
  ...request,
  caseSpec: { ...request.caseSpec, files: {} },
});

/** Runs the built-in host against a real server, which each trial starts afresh in its own copy of the side. */
export class McpHost {
  /** Whether a subject's server has ever started, or why it cannot. */
  private readonly starts = new WeakMap<Target, true | SideError>();
  private readonly ports = new Set<number>();

  constructor(
    private readonly context: HostContext,
    private readonly checkouts: Checkouts,
  ) {}

  async run(request: TrialRequest, ref: McpTarget, extraTools: readonly Tool[]): Promise<Trace> {
    if (request.control && ref.tool === undefined) {
      const trace = await runBuiltIn(this.context, withoutFiles(request), extraTools);
      return request.caseSpec.verify === undefined ? trace : verifyOnDisk(this.checkouts, request, trace);
    }
    const known = this.starts.get(request.target);
    if (known instanceof SideError) throw known;
    return this.checkouts.withCopy(request.target, async (copy) => {
      await copy.write(request.caseSpec.files);
      const trace = await this.withServer(copy, request, ref, (connection, url) =>
        this.converse(request, ref, extraTools, connection, url),
      );
      await copy.endAll();
      return copy.conclude(request, trace);
    });
  }

  private async withServer(
    copy: TrialFolder,
    { settings }: TrialRequest,
    { command, url }: McpTarget,
    work: (connection: Connection, url: URL | undefined) => Promise<Trace>,
  ): Promise<Trace> {
    const http = url === undefined ? undefined : await import('./http-transport.js');
    const port = (await http?.takePort(this.ports)) ?? 0;
    const address = http?.serverAddress(url ?? '', port);
    const child = address
      ? copy.start(command.replaceAll('{port}', address.port), { role: 'tool', env: { PORT: address.port } })
      : copy.start(command, { role: 'tool' });
    const connection = new Connection(child, `The MCP server "${command}"`, settings.timeoutSeconds);
    try {
      return await work(connection, address);
    } finally {
      await connection.close();
      this.ports.delete(port);
    }
  }

  private async converse(
    request: TrialRequest,
    ref: McpTarget,
    extraTools: readonly Tool[],
    connection: Connection,
    url: URL | undefined,
  ): Promise<Trace> {
    const { target, control } = request;
    const { instructions, tools } = await connection.open(url).catch((error: unknown) => {
      throw this.startFailure(target, error);
    });
    this.starts.set(target, true);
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
          answer: (input) => connection.call(tool.name, input),
        }),
      );
    // The control of one tool lacks that tool and nothing else, so it keeps the server's instructions.
    const withServerText = { ...withoutFiles(request), control: false, target: { ...target, instructions } };
    const trace = await runBuiltIn(this.context, names.translate(withServerText), [
      ...extraTools,
      ...offered,
    ]);
    return names.restore({ ...trace, seconds: trace.seconds + connection.seconds });
  }

  /** A server that has started before, or that lost its port to another program, is tried again. */
  private startFailure(target: Target, error: unknown): unknown {
    if (!(error instanceof TrialError) || this.context.signal.aborted) return error;
    if (this.starts.get(target) === true || /EADDRINUSE|address already in use/i.test(error.message)) {
      return new TrialError(error.message);
    }
    const failure = new SideError(`The server could not start. ${error.message}`);
    this.starts.set(target, failure);
    return failure;
  }
}
