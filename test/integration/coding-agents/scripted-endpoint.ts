// A test double for the model behind Claude Code and Codex. It knows only what the real program sent:
// it picks a skill whose listed description has the request's topic, runs each `RUN: command` that it
// was shown, and answers with each `SAY: word` that it was shown and with what the commands printed.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { messagesStream, type Reply, responsesStream } from './wire.js';

export interface Seen {
  model: string;
  key: string | undefined;
  /** Every string of the request but the tool definitions. */
  text: string;
}

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

const allOf = (pattern: RegExp, shown: string) => [
  ...new Set([...shown.matchAll(pattern)].map(([, found = '']) => found)),
];

interface Dialect {
  calls: unknown[];
  results: string[];
  shell(command: string): Reply;
  activate(name: string, entry: string): Reply;
}

function claudeDialect(body: any): Dialect {
  const blocks = body.messages.flatMap(({ content }: any) => content);
  return {
    calls: blocks.filter(({ type }: any) => type === 'tool_use').map(({ input }: any) => input),
    results: blocks.flatMap((block: any) => (block.type === 'tool_result' ? stringsIn(block.content) : [])),
    shell: (command) => ({ tool: 'Bash', input: { command } }),
    activate: (skill) => ({ tool: 'Skill', input: { skill } }),
  };
}

function codexDialect(body: any, shown: string): Dialect {
  const ofType = (wanted: string) => body.input.filter(({ type }: any) => type === wanted);
  const shell = (cmd: string) => ({ tool: 'exec_command', input: { cmd } });
  return {
    calls: ofType('function_call').map((call: any) => JSON.parse(call.arguments)),
    results: ofType('function_call_output').flatMap(({ output }: any) => stringsIn(output)),
    shell,
    activate(_name, entry) {
      const [, root, path] = /\(file: (r\d+)(\/.+)\)/.exec(entry) ?? [];
      return shell(`cat ${new RegExp(`\`${root}\` = \`(.+)\``).exec(shown)?.[1]}${path}`);
    },
  };
}

function replyTo(dialect: Dialect, shown: string): Reply {
  const topics = allOf(/Help me with ([a-z ]+)\./g, shown);
  const activations = [...shown.matchAll(/^- ([\w:-]+): (.+)$/gm)]
    .filter(([, , entry = '']) => topics.some((topic) => entry.includes(topic)))
    .map(([, name = '', entry = '']) => dialect.activate(name, entry));
  const made = dialect.calls.flatMap(stringsIn);
  const next = [...activations, ...allOf(/RUN: (.+)/g, shown).map(dialect.shell)].find(
    (reply) => 'input' in reply && !stringsIn(reply.input).every((value) => made.includes(value)),
  );
  const printed = allOf(/^(printed .*)$/gm, dialect.results.join('\n'));
  return next ?? { text: ['Done.', ...allOf(/SAY: (\w+)/g, shown), ...printed].join(' ') };
}

/** With `status`, every request is refused. */
export async function startScriptedEndpoint(status?: number) {
  const requests: Seen[] = [];
  const server = createServer(async (request, response) => {
    const received = await text(request).catch(() => '');
    if (received === '') return void response.end();
    const { tools: _tools, ...body } = JSON.parse(received);
    const shown = stringsIn(body).join('\n');
    const key = request.headers.authorization ?? request.headers['x-api-key']?.toString();
    const serial = requests.push({ model: body.model, key, text: shown });
    if (status) {
      response.writeHead(status, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify({ error: { type: 'error', message: 'Scripted refusal' } }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(
      body.messages
        ? messagesStream(replyTo(claudeDialect(body), shown), serial, body.model)
        : responsesStream(replyTo(codexDialect(body, shown), shown), serial),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}
