import type { Json, JsonObject } from '../../core/json.js';
import { outputOf, type Span, type Step, stepsOf, type Trace } from '../../trace/trace.js';
import { batchesOf } from '../batches.js';
import type { Timed } from './flow.js';

const MODEL_SPAN = 'llm';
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
  const at = (place: number): { start: number; end: number } => ({
    start: place * BATCH_GAP,
    end: place * BATCH_GAP,
  });
  const modelCall = (place: number): SpanNode => ({ name: MODEL_SPAN, ...at(place), properties: {} });
  const batches = batchesOf(steps);
  const calls = batches.flatMap((batch, index) => [
    modelCall(2 * index),
    ...batch.map((step) => ({ name: step.tool, ...at(2 * index + 1), properties: propertiesOf(step) })),
  ]);
  return [...calls, modelCall(2 * batches.length)];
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
