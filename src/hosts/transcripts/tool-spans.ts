import { asText, isObject, type Json, objectAt, stringAt } from '../../core/json.js';
import type { Step } from '../../schema/trace.js';
import { attributeOf, type OtelSpan, type SpanTree, structured } from './spans.js';
import { argumentsOf, contentText } from './transcript.js';
import { unknownSteps } from './unread.js';

/** A step, with the span that shows it. */
export interface SpanCall {
  span: OtelSpan;
  id: string;
  step: Step;
}

const NAME_KEYS = ['gen_ai.tool.name', 'ai.toolCall.name', 'tool.name'];
/** Where OpenInference, Traceloop, LangSmith, Langfuse and MLflow say what a span is. */
const KIND_KEY = /^gen_ai\.operation\.name$|\.(?:span[._]?(?:kind|type)|observation\.type)$/i;
const TOOL_KIND = /^"?(?:execute_)?tool"?$/i;
const TOOL_SPAN_NAME = /^execute_tool\b|^ai\.toolCall\b|\.tool$/;
/** Google's ADK adds a span of this name around calls that also have their own. */
const MERGED_CALLS = '(merged tools)';

/** What a span says that it is, in any convention. */
export const kindsOf = ({ attributes }: OtelSpan): string[] =>
  Object.entries(attributes).flatMap(([key, value]) => (KIND_KEY.test(key) ? stringAt(value) : []));

export function isToolSpan(span: OtelSpan): boolean {
  const kinds = kindsOf(span);
  if (kinds.length > 0) return kinds.some((kind) => TOOL_KIND.test(kind));
  return attributeOf(span, ...NAME_KEYS) !== undefined || TOOL_SPAN_NAME.test(span.name);
}

function toolOf(span: OtelSpan): string {
  const recorded = stringAt(attributeOf(span, ...NAME_KEYS, 'traceloop.entity.name'));
  const named = span.name.replace(/^execute_tool |\.tool$/, '');
  if (recorded) return recorded;
  if (/^[\w-]+$/.test(named) && !TOOL_KIND.test(named)) return named;
  throw unknownSteps(`its tool span "${span.name}" names no tool`, 'Set "gen_ai.tool.name" on that span.');
}

/** Decorators record a function's `args` and `kwargs`. Those passed by position have no names, so stay unknown. */
function unwrapped(recorded: Json | undefined): Json | undefined {
  const { args, kwargs, input_str: text, inputs } = objectAt(recorded);
  if (text !== undefined) return inputs ?? text;
  if (!Array.isArray(args) || !isObject(kwargs)) return recorded;
  if (args.length === 0) return kwargs;
  return args.length === 1 && isObject(args[0]) && Object.keys(kwargs).length === 0 ? args[0] : undefined;
}

function inputOf(span: OtelSpan): Pick<Step, 'input'> {
  const keys = ['gen_ai.tool.call.arguments', 'gcp.vertex.agent.tool_call_args'];
  const exact = attributeOf(span, ...keys, 'ai.toolCall.args', 'ai.toolCall.input');
  return argumentsOf(
    exact ?? unwrapped(structured(attributeOf(span, 'input.value', 'traceloop.entity.input'))),
  );
}

function resultIn(span: OtelSpan): Json | undefined {
  const blocks = structured(attributeOf(span, 'anthropic.tool_result.content'));
  if (blocks !== undefined) return contentText(blocks);
  const recorded = attributeOf(
    span,
    ...[
      'gen_ai.tool.call.result',
      'gcp.vertex.agent.tool_response',
      'ai.toolCall.result',
      'ai.toolCall.output',
    ],
    ...['output.value', 'traceloop.entity.output'],
  );
  // The AI SDK writes even a text as JSON.
  return stringAt(recorded).startsWith('"') ? (structured(recorded) ?? recorded) : recorded;
}

function toCall(span: OtelSpan): SpanCall {
  const { error } = span;
  const result = resultIn(span);
  return {
    span,
    id: asText(attributeOf(span, 'gen_ai.tool.call.id', 'ai.toolCall.id', 'tool.id') ?? ''),
    step: {
      tool: toolOf(span),
      ...inputOf(span),
      ...(result !== undefined && { result }),
      ...(error !== undefined && { error }),
    },
  };
}

/** The calls that ran. Two layers of instrumentation give one call two spans, one inside the other. */
export function executedCalls(tree: SpanTree): SpanCall[] {
  const spans = tree.spans.filter(
    (span) => isToolSpan(span) && attributeOf(span, ...NAME_KEYS) !== MERGED_CALLS,
  );
  const calls = new Map(spans.map((span) => [span, toCall(span)]));
  return [...calls.values()].filter(({ span, id, step }) => {
    const outer = tree
      .around(span)
      .map((other) => calls.get(other))
      .findLast((call) => call?.step.tool === step.tool && (!id || !call.id || call.id === id));
    if (outer) outer.step = { ...step, ...outer.step };
    return !outer;
  });
}

const SUGGESTS_CALL = /(?:execute|call|run|invoke)[ ._-]?tool\b|tools?[ ./_-]?(?:call|use|execution)\b/i;
const NAMES_TOOL = /(?:^|[._])tool(?:[._]?call)?[._]?name$/i;

/** The tools that spans of other conventions name. Throws at a span that suggests a call and shows none. */
export function toolsSuggested(tree: SpanTree): string[] {
  const explained = new Set(tree.spans.filter(isToolSpan).flatMap((span) => tree.around(span)));
  return tree.spans
    .filter((span) => !isToolSpan(span))
    .flatMap((span) => {
      // A key with an index lists the tools on offer, or earlier messages.
      const named = Object.entries(span.attributes).flatMap(([key, value]) =>
        NAMES_TOOL.test(key) && !/\.\d+\./.test(key) ? stringAt(value) || [] : [],
      );
      const isSuggested = [span.name, ...kindsOf(span)].some((word) => SUGGESTS_CALL.test(word));
      if (named.length > 0 || !isSuggested || explained.has(span) || tree.around(span).some(isToolSpan))
        return named;
      throw unknownSteps(
        `its span "${span.name}" seems to be a call, in a convention that stepgate cannot read`,
        'Set "gen_ai.tool.name" on that span.',
      );
    });
}
