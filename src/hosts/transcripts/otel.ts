import {
  asText,
  isObject,
  type Json,
  type JsonObject,
  objectAt,
  objectsIn,
  parseJson,
  stringAt,
} from '../../core/json.js';
import { type Step, totalUsage, type Usage } from '../../schema/trace.js';
import { argumentsOf, infrastructureFailure, type Transcript, usageOf } from './transcript.js';

/** A span in one shape, whichever exporter wrote it. */
interface OtelSpan {
  id: string;
  parent: string;
  /** Nanoseconds. */
  start: bigint;
  end: bigint;
  attributes: JsonObject;
  error?: string;
}

const CONTAINERS = [
  'resourceSpans',
  'batches',
  'scopeSpans',
  'instrumentationLibrarySpans',
  'spans',
  'trace',
];

function plainValue(wrapped: Json | undefined): Json {
  const { stringValue, boolValue, intValue, doubleValue, arrayValue, kvlistValue } = objectAt(wrapped);
  if (arrayValue) return objectsIn(objectAt(arrayValue).values).map(plainValue);
  if (kvlistValue) return attributesOf(objectAt(kvlistValue).values);
  return intValue == null
    ? (stringValue ?? boolValue ?? doubleValue ?? null)
    : (parseJson(asText(intValue)) ?? null);
}

function attributesOf(written: Json | undefined): JsonObject {
  if (isObject(written)) return written;
  return Object.fromEntries(objectsIn(written).map(({ key, value }) => [stringAt(key), plainValue(value)]));
}

function nanoseconds(time: Json | undefined): bigint {
  const text = asText(time ?? '');
  if (/^\d+$/.test(text)) return BigInt(text);
  const [, whole = '', fraction = '', zone = ''] = /^([^.]+)(?:\.(\d+))?(.*)$/.exec(text) ?? [];
  return BigInt(Date.parse(whole + zone) || 0) * 1_000_000n + BigInt(fraction.padEnd(9, '0').slice(0, 9));
}

function toSpan(written: JsonObject): OtelSpan {
  const attributes = attributesOf(written.attributes);
  const status = objectAt(written.status);
  const type = stringAt(attributes['error.type']);
  const hasFailed = type !== '' || /^2$|ERROR$/.test(asText(status.code ?? status.status_code ?? ''));
  return {
    id: stringAt(written.spanId ?? objectAt(written.context).span_id),
    parent: stringAt(written.parentSpanId ?? written.parent_id),
    start: nanoseconds(written.startTimeUnixNano ?? written.start_time),
    end: nanoseconds(written.endTimeUnixNano ?? written.end_time),
    attributes,
    ...(hasFailed && { error: stringAt(status.message ?? status.description) || type || 'The span failed.' }),
  };
}

function collect(value: Json | undefined): OtelSpan[] {
  if (Array.isArray(value)) return value.flatMap(collect);
  if (!isObject(value)) return [];
  const inner = CONTAINERS.flatMap((key) => collect(value[key]));
  return inner.length === 0 && value.attributes ? [toSpan(value)] : inner;
}

/** From OTLP JSON, a Tempo export or Python's console exporter, in the order in which they started. */
function spansIn(values: readonly Json[]): OtelSpan[] {
  return values.flatMap(collect).sort((a, b) => Number(a.start - b.start));
}

const MODEL_OPERATIONS = ['chat', 'generate_content', 'text_completion'];
/** Google's ADK adds a span of this name around calls that also have their own. */
const MERGED_CALLS = '(merged tools)';

const operationOf = ({ attributes }: OtelSpan): string => stringAt(attributes['gen_ai.operation.name']);
const structured = (value: Json | undefined): Json | undefined =>
  typeof value === 'string' ? parseJson(value) : value;

function toStep({ attributes, error }: OtelSpan): Step {
  const result = attributes['gen_ai.tool.call.result'] ?? attributes['gcp.vertex.agent.tool_response'];
  return {
    tool: stringAt(attributes['gen_ai.tool.name']),
    ...argumentsOf(attributes['gen_ai.tool.call.arguments'] ?? attributes['gcp.vertex.agent.tool_call_args']),
    ...(result !== undefined && { result }),
    ...(error !== undefined && { error }),
  };
}

/** Calls that overlap in time were made in parallel. */
function toSteps(calls: readonly OtelSpan[]): Step[] {
  const groups: { end: bigint; steps: Step[] }[] = [];
  for (const span of calls) {
    const group = groups.at(-1);
    if (group && span.start < group.end) {
      group.steps.push(toStep(span));
      if (span.end < group.end) group.end = span.end;
    } else groups.push({ end: span.end, steps: [toStep(span)] });
  }
  return groups.flatMap(({ steps }, batch) =>
    steps.length > 1 ? steps.map((step) => ({ ...step, batch })) : steps,
  );
}

function answerOf({ attributes }: OtelSpan): string {
  const message = objectsIn(structured(attributes['gen_ai.output.messages'])).at(-1);
  const said = objectsIn(message?.parts).filter(({ type }) => type === 'text');
  const reply = objectAt(objectAt(structured(attributes['gcp.vertex.agent.llm_response'])).content);
  const parts = objectsIn(reply.parts).filter(({ thought }) => !thought);
  return (
    said.map(({ content }) => stringAt(content)).join('') ||
    stringAt(attributes['gen_ai.completion.0.content']) ||
    parts.map(({ text }) => stringAt(text)).join('')
  );
}

const spanUsage = ({ attributes }: OtelSpan): Usage | null =>
  usageOf({
    input_tokens: attributes['gen_ai.usage.input_tokens'] ?? attributes['gen_ai.usage.prompt_tokens'] ?? null,
    output_tokens:
      attributes['gen_ai.usage.output_tokens'] ?? attributes['gen_ai.usage.completion_tokens'] ?? null,
  });

/** Each layer of instrumentation repeats a request's tokens, so only the innermost spans count. */
function usageIn(spans: readonly OtelSpan[]): Usage | null {
  const parents = new Map(spans.map(({ id, parent }) => [id, parent]));
  const counted = spans.filter(spanUsage);
  const outer = new Set<string>();
  for (const { parent } of counted) {
    for (let id: string | undefined = parent; id && !outer.has(id); id = parents.get(id)) outer.add(id);
  }
  return totalUsage(counted.filter(({ id }) => !outer.has(id)).map(spanUsage));
}

/** OpenTelemetry spans with the GenAI attributes. */
export function readOtel(values: readonly Json[]): Transcript | undefined {
  const spans = spansIn(values);
  if (!spans.some(({ attributes }) => Object.keys(attributes).some((key) => key.startsWith('gen_ai.')))) {
    return undefined;
  }
  const lastRequest = spans.findLast(
    (span) => MODEL_OPERATIONS.includes(operationOf(span)) || span.attributes['llm.request.type'],
  );
  if (lastRequest?.error) throw infrastructureFailure("The model's span", lastRequest.error);

  const calls = spans.filter(
    (span) => operationOf(span) === 'execute_tool' && span.attributes['gen_ai.tool.name'] !== MERGED_CALLS,
  );
  const skillOf = ({ attributes, error }: OtelSpan): string =>
    error || attributes['gen_ai.skill.resource.name'] ? '' : stringAt(attributes['gen_ai.skill.name']);
  const skills = [...new Set(calls.map(skillOf).filter(Boolean))];
  const byEnd = spans.toSorted((a, b) => Number(a.end - b.end));
  return {
    steps: toSteps(calls.filter((span) => !skillOf(span))),
    output: byEnd.map(answerOf).findLast(Boolean) ?? '',
    skills: skills.length > 0 ? skills : null,
    usage: usageIn(spans),
  };
}
