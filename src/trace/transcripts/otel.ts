import { type Json, parseJson } from '../../core/json.js';
import type { Step, Usage } from '../trace.js';
import { type Span, spansIn } from './otel-spans.js';
import {
  argumentsOf,
  infrastructureFailure,
  objectAt,
  objectsIn,
  stringAt,
  type Transcript,
  totalUsage,
  usageOf,
} from './transcript.js';

const MODEL_OPERATIONS = ['chat', 'generate_content', 'text_completion'];
/** Google's ADK adds a span of this name around calls that also have their own. */
const MERGED_CALLS = '(merged tools)';

const operationOf = ({ attributes }: Span): string => stringAt(attributes['gen_ai.operation.name']);
const structured = (value: Json | undefined): Json | undefined =>
  typeof value === 'string' ? parseJson(value) : value;

function toStep({ attributes, error }: Span): Step {
  const result = attributes['gen_ai.tool.call.result'] ?? attributes['gcp.vertex.agent.tool_response'];
  return {
    tool: stringAt(attributes['gen_ai.tool.name']),
    ...argumentsOf(attributes['gen_ai.tool.call.arguments'] ?? attributes['gcp.vertex.agent.tool_call_args']),
    ...(result !== undefined && { result }),
    ...(error !== undefined && { error }),
  };
}

/** Calls that overlap in time were made in parallel. */
function toSteps(calls: readonly Span[]): Step[] {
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

function answerOf({ attributes }: Span): string {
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

const spanUsage = ({ attributes }: Span): Usage | null =>
  usageOf({
    input_tokens: attributes['gen_ai.usage.input_tokens'] ?? attributes['gen_ai.usage.prompt_tokens'] ?? null,
    output_tokens:
      attributes['gen_ai.usage.output_tokens'] ?? attributes['gen_ai.usage.completion_tokens'] ?? null,
  });

/** Each layer of instrumentation repeats a request's tokens, so only the innermost spans count. */
function usageIn(spans: readonly Span[]): Usage | null {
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
  const skillOf = ({ attributes, error }: Span): string =>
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
