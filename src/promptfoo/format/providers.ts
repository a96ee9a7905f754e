import { isObject, type Json, type JsonObject, objectAt, stringAt } from '../../core/json.js';
import type { ModelSpec } from '../../suite/config.js';
import type { ToolDefinition } from '../../suite/suite.js';
import type { GraderKind } from '../checks/assertion.js';
import { CODE, type Files, isFileName } from './files.js';
import type { Written } from './written.js';

export interface Provider {
  id: string;
  /** Its `label`, `config` and `prompts`. */
  written: Written;
}

type Api = 'chat' | 'responses' | 'anthropic';

const PASSED_ON: Record<Api, string[]> = {
  chat: [
    'seed',
    'tool_choice',
    'parallel_tool_calls',
    'top_p',
    'presence_penalty',
    'frequency_penalty',
    'stop',
    'response_format',
    'service_tier',
    'user',
    'verbosity',
  ],
  responses: ['top_p', 'tool_choice', 'instructions', 'reasoning', 'service_tier', 'truncation', 'user'],
  anthropic: ['top_p', 'tool_choice', 'top_k', 'stop_sequences', 'thinking', 'service_tier'],
};
const READ =
  /^(model|temperature|max_(completion_|output_)?tokens|reasoning_effort|response_format|omitDefaults|passthrough|extra_body)$/;
const NEVER_FOLLOWED = /^(api(BaseUrl|Host|Key\w*)|organization|headers)$/;
const RUNS_TOOLS = 'no tool is run. Write a suite of stepgate\'s own, with "tools" and "steps".';
const REFUSED = { functions: 'write them as "tools".', mcp: RUNS_TOOLS, functionToolCallbacks: RUNS_TOOLS };
const OTHER_PRODUCTS =
  /^(completion|embeddings?|assistant|image|video|realtime|moderation|transcription|agents?(-api)?|chatkit|codex(-(sdk|app-server|desktop))?|claude-(agent-sdk|code))(:|$)/;
const REASONING = /(^|\/|ft:)(o[134]|gpt-([5-9]|\d{3})|codex-mini)/;
/** From this version on, a bare `openai:MODEL` means the Responses API. */
const RESPONSES_FIRST = /^gpt-(5\.([6-9]|\d\d)|[6-9])|codex|^(o\d|gpt-5[\d.]*)-pro/;

export async function readProviders(files: Files, list: Written): Promise<Provider[]> {
  const providers: Provider[] = [];
  for (const item of list.items()) {
    const isData = isFileName(item.value) && !CODE.test(item.value);
    for (const written of isData ? await files.items(item) : [item]) {
      const [only, second] = written.entries();
      const id = written.text ?? written.get('id').text;
      if (id !== undefined) providers.push({ id, written });
      else if (only && !second && isObject(only[1].value)) providers.push({ id: only[0], written: only[1] });
      else written.error('This provider has no "id". Give one, such as "openai:gpt-4o-mini".');
    }
  }
  return providers;
}

function parseId(id: string): { api: Api; name: string } | undefined {
  const [, vendor, kind, name = ''] =
    /^(openai|anthropic)(?::(chat|responses|messages)(?=:|$))?:?(.*)$/.exec(id) ?? [];
  if (!vendor || !/^\w+(:|$)/.test(id) || (!kind && OTHER_PRODUCTS.test(name))) return undefined;
  if (vendor === 'anthropic') return { api: 'anthropic', name };
  return { api: kind === 'responses' || (!kind && RESPONSES_FIRST.test(name)) ? 'responses' : 'chat', name };
}

/** The request's settings, with the defaults that promptfoo adds. */
function paramsOf(api: Api, name: string, config: JsonObject): JsonObject {
  const orDefault = (key: string, value: number): Json | undefined =>
    config[key] ?? (config.omitDefaults ? undefined : value);
  const isReasoning = api !== 'anthropic' && REASONING.test(name);
  const effort = isReasoning ? config.reasoning_effort : undefined;
  const thinks = isObject(config.thinking) && config.thinking.type !== 'disabled';
  const { json_schema: schema, ...format } = objectAt(config.response_format);
  const own: Record<Api, Record<string, Json | undefined>> = {
    chat: isReasoning
      ? { max_completion_tokens: config.max_completion_tokens, reasoning_effort: effort }
      : { max_tokens: orDefault('max_tokens', 1024) },
    responses: {
      max_output_tokens: isReasoning ? config.max_output_tokens : orDefault('max_output_tokens', 1024),
      reasoning: effort ? { effort } : undefined,
      text: config.response_format ? { format: { ...format, ...objectAt(schema) } } : undefined,
    },
    anthropic: { max_tokens: config.max_tokens ?? (thinks ? 2048 : 1024) },
  };
  const hasTemperature = !isReasoning && !thinks && !(api === 'anthropic' && config.top_p !== undefined);
  const params = [
    ['temperature', hasTemperature ? orDefault('temperature', 0) : undefined],
    ...Object.entries(own[api]),
    ...PASSED_ON[api].map((key) => [key, config[key]]),
    ...Object.entries(objectAt(config.passthrough ?? config.extra_body)),
  ];
  return Object.fromEntries(params.filter(([, value]) => value !== undefined && value !== null));
}

function warnUnsent(key: string, item: Written): void {
  item.warn(
    NEVER_FOLLOWED.test(key)
      ? `"${key}" is never followed. The endpoint and its key come from the run's inputs or environment.`
      : `"${key}" is not sent to the model.`,
  );
}

/** `setting` is the key of the suite's entry that can stand in. A prompt's own `config` goes over the provider's. */
export async function toModel(
  files: Files,
  { id, written }: Provider,
  setting: 'model' | 'judge',
  ofPrompt?: Written,
): Promise<ModelSpec | undefined> {
  const instead = `set "${setting}" in this file's entry under "suites" in stepgate.yaml`;
  const parsed = parseId(id);
  if (!parsed)
    return written.error(
      `The provider "${id}" cannot be used: only OpenAI's and Anthropic's models can. Remove it, or ${instead}.`,
    );
  const config: JsonObject = {};
  for (const layer of [written.get('config'), ofPrompt ?? []].flat()) {
    layer.refuse(REFUSED);
    for (const [key, item] of layer.entries()) {
      if (READ.test(key) || PASSED_ON[parsed.api].includes(key)) config[key] = await files.filled(item);
      else if (key !== 'tools' && !(key in REFUSED)) warnUnsent(key, item);
      if (key in config && JSON.stringify(item.value ?? '').includes('{{'))
        item.error(
          `"${key}" holds a template, which is not filled in a provider's settings. Write its value.`,
        );
    }
  }
  if (written.get('env').isSet) written.get('env').warn('"env" is never followed.');
  const name = parsed.name || config.model;
  if (typeof name !== 'string' || name.includes('{{'))
    return written.error(`The provider "${id}" names no model. Write the model's name in it, or ${instead}.`);
  return { name, api: parsed.api, params: paramsOf(parsed.api, name, config) };
}

const EMBEDDING = /^openai:embeddings?(?::(.*))?$/;
const DEFAULT_EMBEDDING: ModelSpec = { name: 'text-embedding-3-large', api: 'embeddings', params: {} };

function toEmbeddingModel({ id, written }: Provider): ModelSpec | undefined {
  const found = EMBEDDING.exec(id);
  if (!found)
    return written.error(
      `The provider "${id}" cannot give "similar" its embeddings. Name one such as "openai:embedding:MODEL", on the assertion or under "provider.embedding".`,
    );
  const config = written.get('config');
  for (const [key, item] of config.entries())
    if (key !== 'model' && key !== 'passthrough') warnUnsent(key, item);
  const name = found[1] || config.get('model').text || DEFAULT_EMBEDDING.name;
  return { ...DEFAULT_EMBEDDING, name, params: objectAt(config.get('passthrough').value) };
}

/** `named` is one provider, or a map with one for each kind. Undefined leaves the grading to the suite's judge. */
export async function toGrader(
  files: Files,
  named: Written | undefined,
  kind: GraderKind,
): Promise<ModelSpec | undefined> {
  const isByKind = named?.get('text').isSet || named?.get('embedding').isSet;
  const [provider] = named ? await readProviders(files, isByKind ? named.get(kind) : named) : [];
  if (kind === 'embedding') return provider ? toEmbeddingModel(provider) : DEFAULT_EMBEDDING;
  return provider && toModel(files, provider, 'judge');
}

/** Function tools, as any of the APIs writes them. */
export async function toTools(files: Files, list: Written): Promise<ToolDefinition[]> {
  return (await files.items(list)).flatMap((item) => {
    const tool = objectAt(item.get('function').value ?? item.value);
    const { type = 'function', name, description, strict } = tool;
    if (typeof name !== 'string' || (type !== 'function' && type !== 'custom'))
      return item.error('Only a function tool with a "name" can be offered. Remove this one.') ?? [];
    const parameters = objectAt(tool.parameters ?? tool.input_schema ?? { type: 'object', properties: {} });
    return [
      {
        name,
        description: stringAt(description),
        parameters,
        ...(typeof strict === 'boolean' && { strict }),
      },
    ];
  });
}
