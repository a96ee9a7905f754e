import { posix } from 'node:path';
import { isNode, parseDocument } from 'yaml';
import { z } from 'zod';
import { isObject, type Json, type JsonObject, parseRounded } from '../core/json.js';
import { dataOf } from './frontmatter.js';
import type { TargetContent } from './target.js';
import { lineAt, targetError } from './target-text.js';

const number = z.number().nullish();
const schema = z.object({
  name: z.coerce.string().nullish(),
  description: z.coerce.string().nullish(),
  model: z.string().nullish(),
  modelParameters: z.object({ maxTokens: number, temperature: number, topP: number }).nullish(),
  responseFormat: z.enum(['text', 'json_object', 'json_schema']).nullish(),
  jsonSchema: z.unknown().optional(),
  messages: z
    .array(
      z.object({
        role: z
          .string()
          .toLowerCase()
          .pipe(z.enum(['system', 'developer', 'user', 'assistant'])),
        content: z.union([z.string(), z.number().transform(String)], 'expected text; put it in quotes'),
      }),
    )
    .min(1),
});

function readFields(path: string, text: string): z.output<typeof schema> & { format?: JsonObject } {
  const document = parseDocument(text, { prettyErrors: false, logLevel: 'error' });
  const wrong = (at: PropertyKey[], reason: string): Error => {
    const node = [at, at.slice(0, -1)].map((keys) => document.getIn(keys, true)).find(isNode);
    const message = `"${at.join('.') || 'messages'}" cannot be used: ${reason}.`;
    return targetError(path, message, lineAt(text, node?.range?.[0] ?? 0));
  };
  const [error] = document.errors;
  if (error)
    throw targetError(path, `This is not readable YAML: ${error.message}.`, lineAt(text, error.pos[0]));
  const read = dataOf(document);
  if ('fault' in read) throw targetError(path, `This is not readable YAML: ${read.fault}.`);
  const { data, error: misfit } = schema.safeParse(read.data);
  if (!data) throw wrong(misfit.issues[0]?.path ?? [], misfit.issues[0]?.message ?? '');
  if (data.responseFormat === 'json_object') return { ...data, format: { type: 'json_object' } };
  if (data.responseFormat !== 'json_schema') return data;
  const details =
    typeof data.jsonSchema === 'string' ? parseRounded(data.jsonSchema) : (data.jsonSchema as Json);
  if (!isObject(details) || typeof details.name !== 'string' || !isObject(details.schema)) {
    throw wrong(['jsonSchema'], 'expected JSON with a "name" and a "schema"');
  }
  return { ...data, format: { ...details, type: 'json_schema' } };
}

/** Its `testData` and `evaluators` are cases, and no part of the target. */
export function loadChatPrompt(path: string, text: string): TargetContent {
  const fields = readFields(path, text);
  const messages = fields.messages.map(({ role, content }) => ({
    role: role === 'developer' ? ('system' as const) : role,
    content,
  }));
  const last = messages.at(-1);
  const turn = last?.role === 'user' ? last.content : undefined;
  const opening = turn === undefined ? messages : messages.slice(0, -1);
  const kept = { turn, parameters: fields.modelParameters ?? {}, format: fields.format };
  return {
    label: path,
    name: fields.name || posix.parse(path).name.replace(/[._]prompt$/, ''),
    description: fields.description ?? '',
    instructions: messages.map(({ content }) => content).join('\n\n'),
    paths: [path],
    chat: { opening, ...kept },
    ...(fields.model && { model: { name: fields.model, params: {} } }),
    visible: [opening, kept, fields.model ?? null],
    alsoVisible: JSON.stringify(fields.format),
    visibleToControl: kept,
  };
}
