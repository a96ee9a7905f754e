import { isObject, type Json, type JsonObject } from '../../core/json.js';
import { batchesOf } from '../../match/step-fit.js';
import { childAt } from '../../match/value.js';
import { outputOf, type Span, type Step, stepsOf, type Trace } from '../../schema/trace.js';
import { MODEL_SPAN } from '../host/protocol.js';
import { usageAt } from '../meters.js';
import type { Timed } from './flow.js';
import { notMeasured } from './results.js';
import { SPAN_PROPERTIES, type SpanTarget } from './rules.js';

const MODEL_CALL = { name: MODEL_SPAN, properties: {} };
/** So far apart that no tolerance joins two batches. */
const BATCH_GAP = 1e9;

export interface SpanNode extends Timed {
  /** One that is absent was not recorded. */
  properties: Partial<Record<string, Json>>;
  /** Absent when they were not recorded. */
  children?: SpanNode[];
  /** The children's order is known, but not where the model's calls lie among them. */
  lacksModelCalls?: boolean;
}

/**
 * The run as Timbal's root span.
 * `input` is what the case sent, and `marksBatches` whether the host tells parallel calls.
 */
export function spanTree(trace: Trace, input: JsonObject, marksBatches: boolean): SpanNode {
  const steps = stepsOf(trace);
  const properties = {
    input: trace.input ?? input,
    output: outputOf(trace).trim(),
    error: null,
    status: { code: 'success' },
    elapsed: Math.round(trace.seconds * 1000),
    usage: trace.meters,
  };
  const root = { name: '', start: 0, end: 0, properties };
  if (trace.spans) return { ...root, children: trace.spans.map(fromSpan) };
  const lacksModelCalls =
    !marksBatches && steps.length > 1 && steps.every(({ batch }) => batch === undefined);
  return { ...root, children: trace.turns.flatMap((turn) => fromSteps(turn.steps)), lacksModelCalls };
}

function fromSpan({ name, start, end, input, output, error, meters, children }: Span): SpanNode {
  const properties = {
    input: input ?? null,
    output: output ?? null,
    error: error ?? null,
    status: { code: error === undefined ? 'success' : 'error' },
    usage: meters ?? {},
    elapsed: end - start,
    t0: start,
    t1: end,
  };
  return { name, start, end, properties, children: children.map(fromSpan) };
}

/** A tool loop calls the model before each batch of tools, and once more for its answer. */
function fromSteps(steps: readonly Step[]): SpanNode[] {
  const rounds = batchesOf(steps).flatMap((batch) => [
    [MODEL_CALL],
    batch.map((step) => ({ name: step.tool, properties: propertiesOf(step) })),
  ]);
  return [...rounds, [MODEL_CALL]].flatMap((spans, place) =>
    spans.map((span) => ({ ...span, start: place * BATCH_GAP, end: place * BATCH_GAP })),
  );
}

function propertiesOf({ input, result, error, fault, seconds, meters }: Step): SpanNode['properties'] {
  return {
    input: input ?? (fault ? null : undefined),
    output: error === undefined ? result : null,
    error: error ?? null,
    status: { code: error === undefined ? 'success' : 'error' },
    elapsed: seconds === undefined ? undefined : Math.round(seconds * 1000),
    usage: meters,
  };
}

/** As in `search[2].input.query`, for the second call. */
export function describeTarget(target: SpanTarget): string {
  return target.map(({ name, nth }) => (nth ? `${name}[${nth + 1}]` : name)).join('.');
}

/** The deepest span on the path, and the names after it. A span that never ran is named in `absent`. */
function descend(
  root: SpanNode,
  target: SpanTarget,
): { span: SpanNode; keys: string[] } | { absent: string } {
  let span = root;
  for (const [index, { name, nth = 0 }] of target.entries()) {
    const child = span.children?.filter((other) => other.name === name)[nth];
    if (!child && SPAN_PROPERTIES.includes(name))
      return { span, keys: target.slice(index).map((part) => part.name) };
    if (!span.children) throw notMeasured(`the spans inside '${span.name}'`);
    if (!child) return { absent: `no span '${describeTarget(target.slice(0, index + 1))}' ran` };
    span = child;
  }
  return { span, keys: [] };
}

/** The spans directly below a target, or why there are none. */
export function spansAt(root: SpanNode, target: SpanTarget): SpanNode[] | string {
  const found = descend(root, target);
  if ('absent' in found) return found.absent;
  const { name, children, lacksModelCalls } = found.span;
  if (!children) throw notMeasured(`the spans inside '${name}'`);
  if (lacksModelCalls) throw notMeasured('which steps were called together (their "batch")');
  return children;
}

/** Null where the path leads nowhere, as in Timbal. A span with no property stands for its name. */
export function valueAt(root: SpanNode, target: SpanTarget): { value: Json; absent?: string } {
  const found = descend(root, target);
  if ('absent' in found) return { value: null, ...found };
  const [property, ...keys] = found.keys;
  if (property === undefined) return { value: found.span.name };
  const value = found.span.properties[property];
  if (value === undefined) throw notMeasured(`'${describeTarget(target)}'`);
  // A model's name may hold dots.
  if (property === 'usage' && isObject(value) && keys.length > 0)
    return { value: usageAt(value, keys.join('.')) };
  return { value: keys.reduce<Json | undefined>(childAt, value) ?? null };
}
