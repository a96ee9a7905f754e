import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  type CallToolResult,
  CallToolResultSchema,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  LATEST_PROTOCOL_VERSION,
  ListToolsResultSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { CrashError, messageOf, TrialError } from '../../core/errors.js';
import { asText, canonicalJson, type JsonObject, parseJson, withRelayedNumbers } from '../../core/json.js';
import { VERSION } from '../../core/version.js';
import { count } from '../../core/wording.js';
import type { ToolDefinition } from '../../suite/suite.js';
import { type Child, OUTPUT_LIMIT, withOutput } from '../process/child.js';
import { timedOut } from '../process/shell.js';
import type { Answer } from '../tool.js';
import { httpTransport } from './http-transport.js';

/**
 * MCP over a child that is already started. The SDK's own transport starts the process itself, with
 * variables of its choosing, and ends only that one process.
 */
class ChildTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;

  constructor(private readonly child: Child) {}

  async start(): Promise<void> {
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      // Other lines are logs, such as the banner of `npm run`.
      const { data } = JSONRPCMessageSchema.safeParse(parseJson(line));
      if (data) this.onmessage?.(data);
    });
    void this.child.ended.then(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.child.stdin.write(`${withRelayedNumbers(JSON.stringify(message))}\n`);
  }

  async close(): Promise<void> {
    this.child.end();
  }
}

const MOST_PAGES = 1000;
/** The SDK's own timeout would look like an error of the server's, so it is put out of reach. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

/** Most servers also write the data as text, or wrap the text in one key. The model needs it only once. */
function repeats(data: JsonObject, parts: string[]): boolean {
  const values = Object.values(data);
  const forms = [data, ...(values.length === 1 ? values : [])].map(canonicalJson);
  const items = parts.map((part) => parseJson(part) ?? part);
  return [...parts, ...items, parts, items].some((said) => forms.includes(canonicalJson(said)));
}

function answerOf({ content, structuredContent, isError }: CallToolResult): Answer {
  const parts = content.map((block) => {
    if (block.type === 'text') return block.text;
    if (block.type === 'resource_link') return block.uri;
    return block.type === 'resource' && 'text' in block.resource ? block.resource.text : `[${block.type}]`;
  });
  const data = structuredContent as JsonObject | undefined;
  const beside = data === undefined || repeats(data, parts) ? [] : [asText(data)];
  const result = parts.length > 0 ? [...parts, ...beside].join('\n') : (data ?? '');
  return isError ? { error: asText(result) || 'The tool failed.' } : { result };
}

/** How a server refuses `initialize`: it lacks our version or the method. Over HTTP, only the text shows that. */
const NO_HANDSHAKE = /-32022|-32601|protocol version|2026-07-28/i;

/** One trial's session with a started server. */
export class Connection {
  /** Spent in tool calls. */
  seconds = 0;
  private readonly client = new Client({ name: 'stepgate', version: VERSION });
  private readonly broken = new AbortController();
  private readonly failure: Promise<never>;

  constructor(
    private readonly child: Child,
    /** Without one, it speaks over standard input and output. */
    private readonly url: URL | undefined,
    private readonly label: string,
    private readonly timeoutSeconds: number,
  ) {
    const { signal } = this.broken;
    this.failure = new Promise((_resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    this.failure.catch(() => {});
    void child.ended.then((code) => {
      if (child.hasOverflowed) this.refuse(`printed more than ${OUTPUT_LIMIT}.`);
      this.broken.abort(
        new CrashError(withOutput(`${label} exited with code ${code}.`, child.stderr.text())),
      );
    });
  }

  open(): Promise<{ instructions: string; tools: ToolDefinition[] }> {
    return this.within(this.timeoutSeconds, async () => {
      const { child, url, broken, refuse } = this;
      const transport = url ? await httpTransport(url, broken.signal, refuse) : new ChildTransport(child);
      await this.client.connect(transport, NO_TIMEOUT).catch((error: unknown) => {
        if (NO_HANDSHAKE.test(messageOf(error))) {
          refuse(
            `refused the handshake: ${messageOf(error)}\nstepgate speaks MCP up to ${LATEST_PROTOCOL_VERSION}. If the server speaks only 2026-07-28 or later, have it also accept that version.`,
          );
        }
        throw error;
      });
      const tools = this.client.getServerCapabilities()?.tools ? await this.listTools() : [];
      return { instructions: this.client.getInstructions() ?? '', tools };
    });
  }

  /** A refusal by the server is an answer, which the model can act on. */
  async call(name: string, input: JsonObject): Promise<Answer> {
    const started = performance.now();
    const request = { method: 'tools/call', params: { name, arguments: input } };
    const answer = await this.within(this.timeoutSeconds - this.seconds, () =>
      this.client.request(request, CallToolResultSchema, NO_TIMEOUT).then(answerOf, (error: unknown) => {
        if (error instanceof McpError && this.child.isRunning) return { error: error.message };
        throw error;
      }),
    );
    this.seconds += (performance.now() - started) / 1000;
    return answer;
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private async listTools(): Promise<ToolDefinition[]> {
    const tools = new Map<string, ToolDefinition>();
    let cursor: string | undefined;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const request = { method: 'tools/list', params: { cursor } };
      const page = await this.client.request(request, ListToolsResultSchema, NO_TIMEOUT);
      for (const { name, description = '', inputSchema } of page.tools) {
        tools.set(name, { name, description, parameters: { properties: {}, ...inputSchema } as JsonObject });
      }
      cursor = page.nextCursor;
      if (!cursor) return [...tools.values()];
    }
    throw new Error(`Its list of tools had not ended after ${count(MOST_PAGES, 'page')}.`);
  }

  private readonly refuse = (fault: string): void =>
    this.broken.abort(new TrialError(`${this.label} ${fault}`, false));

  private async within<T>(seconds: number, work: () => Promise<T>): Promise<T> {
    const explain = (sentence: string): TrialError =>
      new TrialError(withOutput(sentence, this.child.stderr.text()));
    const expire = (): void => this.broken.abort(explain(timedOut(this.label, this.timeoutSeconds)));
    const timer = setTimeout(expire, Math.max(0, seconds) * 1000);
    try {
      return await Promise.race([this.failure, work()]);
    } catch (error) {
      if (!this.child.isRunning) await this.child.ended;
      this.broken.signal.throwIfAborted();
      throw explain(`${this.label} did not answer as an MCP server: ${messageOf(error)}`);
    } finally {
      clearTimeout(timer);
    }
  }
}
