import { groupBy } from '../../core/collections.js';
import { asText, type JsonObject, objectAt, objectsIn, stringAt } from '../../core/json.js';
import { callOf, type Part, partsOf } from './parts.js';
import { attributeOf, type OtelSpan, structured } from './spans.js';
import { kindsOf } from './tool-spans.js';
import { unknownPart, unknownSteps } from './unread.js';

const MODEL_KINDS = ['chat', 'generate_content', 'text_completion', 'LLM'];

export const isModelSpan = (span: OtelSpan): boolean =>
  kindsOf(span).some((kind) => MODEL_KINDS.includes(kind)) ||
  Boolean(span.attributes['llm.request.type']) ||
  /\.do(?:Generate|Stream)$/.test(stringAt(span.attributes['ai.operationId']));

/** The objects in an attribute that holds JSON. An exporter's limit on length can cut one short. */
function listIn(span: OtelSpan, key: string): JsonObject[] {
  const value = structured(span.attributes[key] ?? []);
  if (value !== undefined) return objectsIn([value].flat());
  throw unknownSteps(
    `"${key}" in its spans is not JSON`,
    "Raise the exporter's limit on an attribute's length.",
  );
}

/** Traceloop and OpenInference give each field of a list's items a key. The pattern captures the item and the field. */
function flattened({ attributes }: OtelSpan, pattern: RegExp): JsonObject[] {
  const fields = Object.entries(attributes).flatMap(([key, value]) => {
    const [, item = '', field] = pattern.exec(key) ?? [];
    return field ? [{ item, field, value }] : [];
  });
  return [...groupBy(fields, ({ item }) => item)]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, found]) => Object.fromEntries(found.map(({ field, value }) => [field, value])));
}

const FLAT_CALL =
  /^((?:gen_ai\.completion|llm\.output_messages)\.\d+\.(?:message\.)?(?:tool_calls\.\d+|function_call))[._](?:tool_call\.)?(?:function\.)?(id|name|arguments)(?:_json)?$/;
const FLAT_TEXT = /^((?:gen_ai\.completion\.0|llm\.output_messages\.\d+\.message))\.(content)$/;
const FLAT_PART = /^(llm\.output_messages\.\d+\.message\.contents\.\d+)\.message_content\.(type|text)$/;

const ADK_KEY = /^(?:text|thought(?:_signature)?|function_call|inline_data|file_data)$/;

function adkParts(span: OtelSpan): Part[] {
  const { content } = objectAt(structured(span.attributes['gcp.vertex.agent.llm_response']));
  return objectsIn(objectAt(content).parts).flatMap((part) => {
    if (Object.entries(part).some(([key, value]) => value !== null && !ADK_KEY.test(key)))
      throw unknownPart(part);
    return part.function_call ? callOf(part.function_call) : partsOf(part.thought ? null : part.text);
  });
}

/** What the model replied, once for each convention in which the span records it. */
export function repliesIn(span: OtelSpan): Part[][] {
  const messages = listIn(span, 'gen_ai.output.messages').map(({ parts, ...rest }): Part[] => [
    ...partsOf(parts ?? rest.content),
    ...objectsIn(rest.tool_calls).map(callOf),
  ]);
  const isLast = (index: number): boolean => index === messages.length - 1;
  const flatParts = flattened(span, FLAT_PART).filter(({ type = 'text' }) => type === 'text');
  return [
    messages.flatMap((parts, index) => parts.filter(({ kind }) => kind !== 'text' || isLast(index))),
    [
      ...partsOf(attributeOf(span, 'ai.response.text', 'ai.response.object')),
      ...listIn(span, 'ai.response.toolCalls').map(callOf),
    ],
    [
      ...partsOf(flattened(span, FLAT_TEXT).at(-1)?.content ?? flatParts.map(({ text }) => stringAt(text))),
      ...flattened(span, FLAT_CALL).map(callOf),
    ],
    adkParts(span),
  ].filter((parts) => parts.length > 0);
}

/** Whether the model stopped in order to call a tool. Spans say so even when they leave out all content. */
export const asksForCall = ({ attributes }: OtelSpan): boolean =>
  Object.entries(attributes).some(
    ([key, value]) =>
      /(?:finish|stop)_?reasons?$/i.test(key) && /(?:tool|function)[_-](?:call|use)/i.test(asText(value)),
  );
