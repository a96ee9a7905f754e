// Tool loops on each SDK's own stream reader. Usage: node stream-readers.js READER
// It logs what it read from the streams, a line of JSON at a time.
import { appendFileSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

const system = readFileSync('prompt.md', 'utf8');
const asked = { role: 'user', content: await text(process.stdin) };
const NAMES = ['get_order', 'issue_refund'];
const parameters = { type: 'object', properties: { order: { type: 'number' } }, required: ['order'] };

const log = (entry) => appendFileSync(process.env.REFUNDS_FILE, `${JSON.stringify(entry)}\n`);

function runTool(name, input) {
  log({ [name]: input });
  return 'Refunded by the real tool.';
}

/** Each gives the answer, joined from the stream's pieces. */
const READERS = {
  async chat() {
    const { OpenAI } = await import('openai');
    const tools = NAMES.map((name) => ({ type: 'function', function: { name, parameters } }));
    const messages = [{ role: 'system', content: system }, asked];
    for (;;) {
      const pieces = [];
      const message = await new OpenAI().chat.completions
        .stream({ model: 'scripted', messages, tools, stream_options: { include_usage: true } })
        .on('content', (piece) => pieces.push(piece))
        .finalMessage();
      if (!message.tool_calls?.length) return pieces.join('');
      messages.push(message);
      for (const { id, function: call } of message.tool_calls) {
        const content = runTool(call.name, JSON.parse(call.arguments));
        messages.push({ role: 'tool', tool_call_id: id, content });
      }
    }
  },

  async responses() {
    const { OpenAI } = await import('openai');
    const tools = NAMES.map((name) => ({ type: 'function', name, parameters }));
    let next = { input: [asked] };
    for (;;) {
      const pieces = [];
      const response = await new OpenAI().responses
        .stream({ model: 'scripted', instructions: system, tools, ...next })
        .on('response.output_text.delta', ({ delta }) => pieces.push(delta))
        .finalResponse();
      const calls = response.output.filter(({ type }) => type === 'function_call');
      if (calls.length === 0) return pieces.join('');
      const input = calls.map((call) => ({
        type: 'function_call_output',
        call_id: call.call_id,
        output: runTool(call.name, JSON.parse(call.arguments)),
      }));
      next = { previous_response_id: response.id, input };
    }
  },

  async messages() {
    const { Anthropic } = await import('@anthropic-ai/sdk');
    const tools = NAMES.map((name) => ({ name, input_schema: parameters }));
    const thinking = { type: 'enabled', budget_tokens: 1024 };
    const messages = [asked];
    for (;;) {
      const pieces = [];
      const { content } = await new Anthropic().messages
        .stream({ model: 'scripted', max_tokens: 2048, system, messages, tools, thinking })
        .on('text', (piece) => pieces.push(piece))
        .finalMessage();
      const calls = content.filter(({ type }) => type === 'tool_use');
      if (calls.length === 0) return pieces.join('');
      const results = calls.map(({ id, name, input }) => ({
        type: 'tool_result',
        tool_use_id: id,
        content: runTool(name, input),
      }));
      messages.push({ role: 'assistant', content }, { role: 'user', content: results });
    }
  },

  /** It keeps a thread: after the first request it sends no prompt, no tools, and only the new messages. */
  async 'tool-runner'() {
    const { Anthropic } = await import('@anthropic-ai/sdk');
    const { betaTool } = await import('@anthropic-ai/sdk/helpers/beta/json-schema');
    const tools = NAMES.map((name) =>
      betaTool({ name, description: name, inputSchema: parameters, run: (input) => runTool(name, input) }),
    );
    const request = { model: 'scripted', max_tokens: 2048, system, messages: [asked], tools, stream: true };
    const { content } = await new Anthropic().beta.messages.toolRunner(request);
    return content[0].text;
  },

  async 'ai-sdk-anthropic'() {
    const { anthropic } = await import('@ai-sdk/anthropic');
    const { isStepCount, jsonSchema, streamText } = await import('ai');
    const toolOf = (name) => ({
      inputSchema: jsonSchema(parameters),
      execute: (input) => runTool(name, input),
    });
    return streamText({
      model: anthropic('scripted'),
      instructions: system,
      messages: [asked],
      tools: Object.fromEntries(NAMES.map((name) => [name, toolOf(name)])),
      providerOptions: { anthropic: { thinking: { type: 'enabled', budgetTokens: 1024 } } },
      stopWhen: isStepCount(10),
    }).text;
  },
};

log({ answer: await READERS[process.argv[2]]() });
