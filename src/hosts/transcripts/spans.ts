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
import { fitsDepth, refuseTooDeep } from './transcript.js';

/** A span in one shape, whichever exporter wrote it. */
export interface OtelSpan {
  name: string;
  id: string;
  parent: string;
  /** Nanoseconds. */
  start: bigint;
  end: bigint;
  attributes: JsonObject;
  /** The attributes of each of its events. */
  events: JsonObject[];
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
    name: stringAt(written.name),
    id: stringAt(written.spanId ?? objectAt(written.context).span_id),
    parent: stringAt(written.parentSpanId ?? written.parent_id),
    start: nanoseconds(written.startTimeUnixNano ?? written.start_time),
    end: nanoseconds(written.endTimeUnixNano ?? written.end_time),
    attributes,
    events: objectsIn(written.events).map((event) => attributesOf(event.attributes)),
    ...(hasFailed && { error: stringAt(status.message ?? status.description) || type || 'The span failed.' }),
  };
}

function collect(value: Json | undefined): OtelSpan[] {
  if (Array.isArray(value)) return value.flatMap(collect);
  if (!isObject(value)) return [];
  const inner = CONTAINERS.flatMap((key) => collect(value[key]));
  return inner.length === 0 && (value.attributes || value.spanId) ? [toSpan(value)] : inner;
}

/** From OTLP JSON, a Tempo export or Python's console exporter, in the order in which they started. */
export function spansIn(values: readonly Json[]): OtelSpan[] {
  return values.flatMap(collect).sort((a, b) => Number(a.start - b.start));
}

/** An attribute that may hold JSON as text. Undefined when such text is not JSON. */
export function structured(value: Json | undefined): Json | undefined {
  const parsed = typeof value === 'string' ? parseJson(value) : value;
  if (parsed !== undefined && !fitsDepth(parsed)) refuseTooDeep();
  return parsed;
}

/** The first of these attributes that a span has. */
export const attributeOf = ({ attributes }: OtelSpan, ...keys: string[]): Json | undefined =>
  keys.map((key) => attributes[key] ?? undefined).find((value) => value !== undefined);

/** How the spans of a trace nest. */
export class SpanTree {
  private readonly byId: Map<string, OtelSpan>;

  constructor(readonly spans: readonly OtelSpan[]) {
    this.byId = new Map(spans.filter(({ id }) => id).map((span) => [span.id, span]));
  }

  /** The spans around this one, the nearest first. */
  around(span: OtelSpan): OtelSpan[] {
    const found = new Set<OtelSpan>();
    for (let at = this.byId.get(span.parent); at && !found.has(at); at = this.byId.get(at.parent))
      found.add(at);
    return [...found].filter((other) => other !== span);
  }

  /** Each layer of instrumentation repeats what the one inside it says, so only the innermost count. */
  innermost(spans: readonly OtelSpan[]): OtelSpan[] {
    const outer = new Set(spans.flatMap((span) => this.around(span)));
    return spans.filter((span) => !outer.has(span));
  }
}
