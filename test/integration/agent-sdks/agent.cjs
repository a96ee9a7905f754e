// An agent on a real SDK. Usage: agent.cjs SDKS_FOLDER SDK WHAT_TO_PRINT
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');

const [folder, sdk, printed] = process.argv.slice(2);
const load = createRequire(`${folder}/`);
const { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } = load(
  '@opentelemetry/sdk-trace-node',
);

const { input } = JSON.parse(readFileSync(0, 'utf8'));
const system = readFileSync('prompt.md', 'utf8');
const baseURL = process.env.OPENAI_BASE_URL;
const schema = { type: 'object', properties: { id: { type: 'number' } } };
const RESULTS = { get_account: 'Ann', delete_account: 'gone' };

async function withAiSdk() {
  const { generateText, jsonSchema, registerTelemetry, stepCountIs } = load('ai');
  const { LegacyOpenTelemetry, OpenTelemetry } = load('@ai-sdk/otel');
  const { createOpenAICompatible } = load('@ai-sdk/openai-compatible');
  registerTelemetry(printed === 'legacy-spans' ? new LegacyOpenTelemetry() : new OpenTelemetry());
  const tools = Object.entries(RESULTS).map(([name, result]) => [
    name,
    { inputSchema: jsonSchema(schema), execute: async () => result },
  ]);
  const asked = [{ role: 'user', content: input }];
  const { responseMessages } = await generateText({
    model: createOpenAICompatible({ name: 'loopback', baseURL, apiKey: 'dummy' })('m'),
    system,
    messages: asked,
    tools: Object.fromEntries(tools),
    stopWhen: stepCountIs(5),
  });
  return [{ role: 'system', content: system }, ...asked, ...responseMessages];
}

async function withAnthropic() {
  const { Anthropic } = load('@anthropic-ai/sdk');
  const { betaTool } = load('@anthropic-ai/sdk/helpers/beta/json-schema');
  const client = new Anthropic({
    baseURL: new URL(baseURL).origin,
    apiKey: 'dummy',
    openTelemetry: { traces: { contentMode: printed === 'bare-spans' ? 'metadata_only' : 'content' } },
  });
  const runner = client.beta.messages.toolRunner({
    model: 'm',
    max_tokens: 100,
    max_iterations: 5,
    system,
    messages: [{ role: 'user', content: input }],
    tools: Object.entries(RESULTS).map(([name, result]) =>
      betaTool({ name, description: name, inputSchema: schema, run: () => result }),
    ),
  });
  await runner.runUntilDone();
  return { system, messages: runner.params.messages };
}

/** The AI SDK's conversation, as LangChain's own classes hold and serialise it. */
async function withLangChain() {
  const { AIMessage, coerceMessageLikeToMessage, mapChatMessagesToStoredMessages, ToolMessage } =
    load('@langchain/core/messages');
  const messages = (await withAiSdk()).flatMap(({ role, content }) => {
    if (typeof content === 'string') return coerceMessageLikeToMessage([role, content]);
    if (role === 'tool') {
      return content.map((part) => new ToolMessage(part.output.value, part.toolCallId, part.toolName));
    }
    const calls = content.filter(({ type }) => type === 'tool-call');
    return new AIMessage({
      content: content.filter(({ type }) => type === 'text'),
      tool_calls: calls.map((part) => ({ id: part.toolCallId, name: part.toolName, args: part.input })),
    });
  });
  return printed === 'stored' ? mapChatMessagesToStoredMessages(messages) : { messages };
}

async function main() {
  const exporter = new InMemorySpanExporter();
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  provider.register();
  const messages = await { ai: withAiSdk, anthropic: withAnthropic, langchain: withLangChain }[sdk]();
  await provider.forceFlush();
  const { JsonTraceSerializer } = load('@opentelemetry/otlp-transformer');
  const spans = Buffer.from(JsonTraceSerializer.serializeRequest(exporter.getFinishedSpans())).toString();
  console.log(printed.endsWith('spans') ? spans : JSON.stringify(messages));
}

main();
