import { asText, type Json, stringAt } from '../../core/json.js';
import type { AgentUse } from '../../model/model.js';
import { readUsage } from '../../model/usage.js';
import { type Step, totalUsage, type Usage } from '../../schema/trace.js';
import { asksForCall, isModelSpan, repliesIn } from './model-spans.js';
import { type CallPart, textOf } from './parts.js';
import { attributeOf, type OtelSpan, SpanTree, spansIn, structured } from './spans.js';
import { executedCalls, isToolSpan, kindsOf, type SpanCall, toolsSuggested } from './tool-spans.js';
import { infrastructureFailure, type Reading } from './transcript.js';
import { callsNamedIn, unknownSteps } from './unread.js';

const CONVENTIONS = /^(?:gen_ai|ai|openinference|traceloop)\./;

const requestsIn = (span: OtelSpan): CallPart[] =>
  repliesIn(span)
    .map((parts) => parts.filter((part) => part.kind === 'call'))
    .find((calls) => calls.length > 0) ?? [];

/** Adds the calls that the model made and no tool span shows, as when the tool is not traced or does not exist. */
function withRequested(executed: readonly SpanCall[], tree: SpanTree): SpanCall[] {
  const calls = [...executed];
  const unclaimed = new Set(executed);
  const seen = new Map<string, OtelSpan>();
  const asking = tree.innermost(tree.spans.filter((span) => requestsIn(span).length > 0));
  const ids = new Set(asking.flatMap(requestsIn).map(({ id }) => id));
  for (const span of asking) {
    for (const { id, step } of requestsIn(span)) {
      // Two layers that do not nest can record one request. Models reuse ids too, but not at the same time.
      const key = JSON.stringify([id, step]);
      const other = seen.get(key);
      if (id && other && other !== span && span.start < other.end) continue;
      seen.set(key, span);
      // A framework may give a call an id of its own, or none.
      const alike = [...unclaimed].filter((call) => call.step.tool === step.tool);
      const ran = alike.find((call) => call.id === id) ?? alike.find((call) => !call.id || !ids.has(call.id));
      if (ran) {
        unclaimed.delete(ran);
        ran.step = { ...step, ...ran.step };
      } else calls.push({ id, step, span: { ...span, start: span.end, end: span.end + 1n } });
    }
  }
  return calls.sort((a, b) => Number(a.span.start - b.span.start));
}

/** Each reply that stopped for a call and does not name it needs a later call of its own. */
function refuseUnrecordedCalls(calls: readonly SpanCall[], tree: SpanTree): void {
  let next = 0;
  for (const span of tree.innermost(tree.spans.filter(asksForCall))) {
    if ([span, ...tree.around(span)].some((one) => requestsIn(one).length > 0)) continue;
    next = 1 + calls.findIndex((call, index) => index >= next && call.span.start >= span.start);
    if (next > 0) continue;
    throw unknownSteps(
      'the model asked for a call that no span records',
      "Have the agent's instrumentation record content, or trace its tools.",
    );
  }
}

/** Calls that overlap in time were made in parallel. */
function toSteps(calls: readonly SpanCall[]): Step[] {
  const groups: { end: bigint; steps: Step[] }[] = [];
  for (const { span, step } of calls) {
    const group = groups.at(-1);
    if (group && span.start < group.end) {
      group.steps.push(step);
      if (span.end < group.end) group.end = span.end;
    } else groups.push({ end: span.end, steps: [step] });
  }
  return groups.flatMap(({ steps }, batch) =>
    steps.length > 1 ? steps.map((step) => ({ ...step, batch })) : steps,
  );
}

/** The last that a model said, or else what the agent's own span returned. Undefined when neither is recorded. */
function answerIn(spans: readonly OtelSpan[]): string | undefined {
  const byEnd = spans.toSorted((a, b) => Number(a.end - b.end));
  const said = byEnd.flatMap((span) => repliesIn(span).toReversed()).map((parts) => textOf(parts, ''));
  const returned = byEnd
    .filter((span) => kindsOf(span).some((kind) => /^(?:agent|chain|workflow)$/i.test(kind)))
    .flatMap((span) => asText(attributeOf(span, 'output.value', 'traceloop.entity.output') ?? '') || []);
  return said.findLast(Boolean) ?? returned.at(-1) ?? said[0];
}

function spanUsage(span: OtelSpan): Usage | null {
  const tokens = (name: string, older: string): Json =>
    attributeOf(
      span,
      `gen_ai.usage.${name}_tokens`,
      `gen_ai.usage.${older}_tokens`,
      `llm.token_count.${older}`,
    ) ?? null;
  return readUsage({
    inputTokens: tokens('input', 'prompt'),
    outputTokens: tokens('output', 'completion'),
    cachedInputTokens: tokens('cache_read.input', 'prompt_details.cache_read'),
    cacheWriteTokens: tokens('cache_creation.input', 'prompt_details.cache_write'),
  });
}

/** An outer span repeats the counts of those inside it. */
function useIn(spans: readonly OtelSpan[], tree: SpanTree): AgentUse {
  const requests = tree.innermost(spans.filter(isModelSpan)).length;
  const usage = totalUsage(tree.innermost(spans.filter(spanUsage)).map(spanUsage));
  return { usage, ...(requests > 0 && { requests }) };
}

/** Calls in a span's events and its raw output, which are not read as steps. */
function namedBeside(span: OtelSpan): string[] {
  const raw = isModelSpan(span) ? attributeOf(span, 'output.value', 'gen_ai.completion') : undefined;
  const parsed = span.events.map((event) =>
    Object.fromEntries(Object.entries(event).map(([key, value]) => [key, structured(value) ?? value])),
  );
  return callsNamedIn([structured(raw) ?? null, ...parsed]);
}

const skillOf = ({ span: { attributes, error } }: SpanCall): string =>
  error || attributes['gen_ai.skill.resource.name'] ? '' : stringAt(attributes['gen_ai.skill.name']);

/** OpenTelemetry spans, in the conventions of GenAI, the AI SDK, OpenInference or Traceloop. */
export function readOtel(values: readonly Json[]): Reading | undefined {
  const spans = spansIn(values);
  if (!spans.some(({ attributes }) => Object.keys(attributes).some((key) => CONVENTIONS.test(key)))) {
    return undefined;
  }
  const tree = new SpanTree(spans);
  const use = useIn(spans, tree);
  const failure = spans.findLast(isModelSpan)?.error;
  if (failure) throw infrastructureFailure("The model's span", failure, use);

  const calls = withRequested(executedCalls(tree), tree);
  refuseUnrecordedCalls(calls, tree);
  const loading = calls.filter(skillOf);
  const others = spans.filter((span) => !isToolSpan(span));
  const named = [
    ...others.flatMap(requestsIn).map(({ step }) => step.tool),
    ...others.flatMap(namedBeside),
    ...toolsSuggested(tree),
  ];
  const answer = answerIn(spans);
  return {
    steps: toSteps(calls.filter((call) => !skillOf(call))),
    output: answer ?? '',
    ...(answer === undefined && { isAnswerUnknown: true }),
    skills: loading.length > 0 ? [...new Set(loading.map(skillOf))] : null,
    ...use,
    alsoNamed: named.filter((name) => !loading.some(({ step }) => step.tool === name)),
  };
}
