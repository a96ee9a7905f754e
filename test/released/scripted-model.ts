// A test double: the scripted model and judge behind the pinned files. It says nothing of any real model.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

type Reply = string | { name: string; arguments: string };

const DRAFTS = ['Can I get a refund?', 'Is a refund late?', 'Write my refund notes.', 'Sing a song.'].map(
  (input, index) => ({ input, expected: 'Gives the period.', in_scope: index < 3 }),
);

const textOf = ({ content }: any): string =>
  Array.isArray(content) ? content.map((part) => part.text).join('') : (content ?? '');

/** Passes what holds the right period, and nothing that is asked to rhyme. */
function verdict(material: string, statement = material) {
  const score = material.includes('30 days') && !/rhyme/i.test(statement) ? 5 : 1;
  return { reason: `Scripted score ${score}.`, score };
}

function judge(system: string, input: string): string | undefined {
  if (system.startsWith('You write test cases')) return JSON.stringify({ cases: DRAFTS });
  if (system.startsWith('You rate one answer')) return '3';
  if (input.includes('Reply good or bad')) return input.includes('30 days') ? 'good' : 'bad';
  if (system.startsWith('You grade one run of an AI agent by')) return JSON.stringify(verdict(input));
  if (!system.startsWith('You grade one run')) return undefined;
  const { material, questions } = JSON.parse(input.split('\n')[0]!);
  const answers = questions.map(({ id, statement }: any) => ({
    id,
    needs_running: false,
    ...verdict(JSON.stringify(material), statement),
  }));
  return JSON.stringify({ answers, scope_reason: 'Scripted scope.', scope_fit: 0 });
}

/** Makes each call that its texts spell as `Call TOOL {…}`, then answers with the last period that it read. */
function act(items: any[], tools: string[], system: string, input: string): Reply {
  const seen = [system, ...items.map((item) => item.output ?? textOf(item))].join('\n');
  const turn = items.slice(items.findLastIndex(({ role }) => role === 'user'));
  const called = turn.flatMap((item) => item.tool_calls ?? item).map((call) => (call.function ?? call).name);
  const skill = /<name>([\w:-]*notes)<\/name>/.exec(system)?.[1];
  const wanted = [
    ...(skill && input.includes('notes') ? [['activate_skill', JSON.stringify({ name: skill })]] : []),
    ...[...seen.matchAll(/Call (\w+) (\{.*\})/g)].map((found) => found.slice(1)),
  ];
  const next = wanted.find(([name]) => tools.includes(name!) && !called.includes(name));
  if (next) return { name: next[0]!, arguments: next[1]! };
  const period = seen.match(/\d+ days/g)?.at(-1);
  return period ? `Refunds take ${period}.` : 'I do not know.';
}

function replyTo(body: any): Reply {
  const items: any[] = body.messages ?? body.input;
  const opening = items.filter(({ role }) => role === 'system' || role === 'developer').map(textOf);
  const system = [body.instructions ?? [], opening].flat().join('\n');
  const input = textOf(items.findLast(({ role }) => role === 'user'));
  const tools = (body.tools ?? []).map((tool: any) => (tool.function ?? tool).name);
  return judge(system, input) ?? act(items, tools, system, input);
}

function responseTo(body: any) {
  const reply = replyTo(body);
  const id = `call_${(body.messages ?? body.input).length}`;
  if (body.input) {
    const item =
      typeof reply === 'string'
        ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply }] }
        : { type: 'function_call', call_id: id, ...reply };
    const usage = { input_tokens: 100, output_tokens: 10 };
    return { object: 'response', status: 'completed', output: [item], usage };
  }
  const said =
    typeof reply === 'string'
      ? { content: reply }
      : { content: null, tool_calls: [{ id, type: 'function', function: reply }] };
  return {
    choices: [
      { message: { role: 'assistant', ...said }, finish_reason: said.content ? 'stop' : 'tool_calls' },
    ],
    usage: { prompt_tokens: 100, completion_tokens: 10 },
  };
}

/** Speaks both OpenAI APIs on loopback. The tests' usual server needs a running test, which the recorder lacks. */
export async function startScriptedModel() {
  const requests: unknown[] = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (!body) return void response.destroy();
    requests.push(body);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(responseTo(body)));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, close };
}
