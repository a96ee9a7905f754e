import { groupBy, sum } from '../../core/collections.js';
import { asText, isObject, objectAt } from '../../core/json.js';
import type { TurnResult } from '../../hosts/host.js';
import {
  type Halt,
  type Meters,
  type Span,
  type Step,
  type Trace,
  type Usage,
  usageFrom,
} from '../../schema/trace.js';
import { totalMeters } from '../meters.js';
import { type DriverSpan, type DriverTurn, errorText, MODEL_SPAN } from './protocol.js';

const PROVIDER_TOOL = /^[^:]+:([^:]+)_(?:requests|calls)$/;
/** The meters behind each count. Timbal puts a token in one meter only, so the input takes in the cache's. */
const TOKENS: Record<keyof Usage, RegExp> = {
  inputTokens: /:(?:input|cache|ephemeral)_\w*tokens/,
  outputTokens: /:output_\w*tokens/,
  cachedInputTokens: /:(?:input_cached|cache_read_input)_tokens/,
  cacheWriteTokens: /:(?:input_cache_write|cache_creation_input|ephemeral_\w+)_tokens/,
};

const metersOf = ({ meters }: DriverSpan): { meters?: Meters } =>
  Object.keys(meters).length > 0 ? { meters } : {};

/** The children of the root. */
function treeOf({ spans }: DriverTurn): Span[] {
  const byParent = groupBy(spans, ({ parent }) => parent);
  const childrenOf = ({ id }: DriverSpan): Span[] =>
    (byParent.get(id) ?? []).map((span) => ({
      name: span.name,
      ...(isObject(span.input) && { input: span.input }),
      output: span.output,
      ...(span.error && { error: errorText(span.error) }),
      start: span.start,
      end: span.end,
      ...metersOf(span),
      children: childrenOf(span),
    }));
  return spans[0] ? childrenOf(spans[0]) : [];
}

/** As in Timbal's engine, each span inside a sub-agent is a step under the outer tool's name. */
function tracedSteps({ spans: [root, ...spans] }: DriverTurn): Step[] {
  const outerNames = new Map<string | null, string>();
  const steps: Step[] = [];
  let batch = 0;
  for (const span of spans) {
    const tool = outerNames.get(span.parent) ?? span.name;
    outerNames.set(span.id, tool);
    if (span.parent === root?.id && tool === MODEL_SPAN) batch += 1;
    if (tool === MODEL_SPAN) continue;
    // A model call's input is a whole conversation, which would bury a step diff.
    const { input, inputText } = span.name === MODEL_SPAN ? { input: {}, inputText: {} } : span;
    steps.push({
      tool,
      input: objectAt(input),
      ...(Object.keys(inputText).length > 0 && { inputText }),
      ...(span.error ? { error: errorText(span.error) } : { result: span.output }),
      ...(batch > 0 && { batch }),
      seconds: (span.end - span.start) / 1000,
      ...metersOf(span),
    });
  }
  return steps;
}

/** A tool that the provider runs leaves only a count, so its arguments and its place are unknown. */
function stepsIn(turn: DriverTurn): Step[] {
  const steps = tracedSteps(turn);
  for (const [key, calls] of Object.entries(turn.spans[0]?.meters ?? {})) {
    const tool = PROVIDER_TOOL.exec(key)?.[1];
    if (tool === undefined || calls <= 0 || steps.some((step) => step.tool === tool)) continue;
    steps.push({ tool, meters: { [key]: calls } });
  }
  return steps;
}

function haltOf({ error, spans }: DriverTurn, haltsOnToolError: boolean): Halt | undefined {
  // Timbal wraps a model call's error in one whose message is a whole traceback.
  const cause = error && (spans.findLast(({ name }) => name === MODEL_SPAN)?.error ?? error);
  if (error && cause) return { kind: 'crash', message: `The agent raised ${errorText(cause)}`, error };
  const tool = spans.find((span) => span.error && span.name !== MODEL_SPAN);
  if (!haltsOnToolError || !tool?.error) return undefined;
  const message = `The tool '${tool.name}' raised ${errorText(tool.error)}`;
  return { kind: 'crash', message, error: tool.error };
}

function usageIn(meters: Meters): Usage | null {
  const usage = usageFrom((key) =>
    sum(Object.entries(meters).map(([meter, value]) => (TOKENS[key].test(meter) ? value : 0))),
  );
  return usage.inputTokens + usage.outputTokens > 0 ? usage : null;
}

export function readTurn(input: string, reply: DriverTurn, haltsOnToolError: boolean): TurnResult {
  return {
    turn: { input, steps: stepsIn(reply), output: asText(reply.output ?? '') },
    usage: usageIn(reply.spans[0]?.meters ?? {}),
    requests: reply.spans.filter(({ name }) => name === MODEL_SPAN).length,
    seconds: reply.seconds,
    halt: haltOf(reply, haltsOnToolError),
  };
}

/** What the spans of all the turns add to a trace. A turn that called no model counts as no tokens. */
export function readSpans(
  replies: readonly DriverTurn[],
): Pick<Trace, 'usage' | 'meters' | 'spans' | 'input'> {
  const meters = totalMeters(replies.flatMap(({ spans }) => spans[0] ?? []));
  const input = replies.at(-1)?.spans[0]?.input;
  return {
    usage: usageIn(meters),
    meters,
    spans: replies.flatMap(treeOf),
    ...(isObject(input) && { input }),
  };
}
