import { isObject, type Json, type JsonObject } from '../../core/json.js';
import { childAt } from '../arguments.js';
import { SPAN_PROPERTIES, type Target } from './span-rules.js';
import type { SpanNode } from './span-tree.js';
import { notMeasured } from './step-rules.js';

const PRICING_TIERS = /(?:_ultrafast|_fast|_flex|_long_context)+$/;

/** As in `search[2].input.query`, for the second call. */
export function describeTarget(target: Target): string {
  return target.map(({ name, nth }) => (nth ? `${name}[${nth + 1}]` : name)).join('.');
}

/** The deepest span on the path, and the names after it. A span that never ran is named in `absent`. */
function descend(root: SpanNode, target: Target): { span: SpanNode; keys: string[] } | { absent: string } {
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
export function spansAt(root: SpanNode, target: Target): SpanNode[] | string {
  const found = descend(root, target);
  if ('absent' in found) return found.absent;
  const { name, children, lacksModelCalls } = found.span;
  if (!children) throw notMeasured(`the spans inside '${name}'`);
  if (lacksModelCalls) throw notMeasured('which steps were called together (their "batch")');
  return children;
}

/** Null where the path leads nowhere, as in Timbal. A span with no property stands for its name. */
export function valueAt(root: SpanNode, target: Target): { value: Json; absent?: string } {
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

/** `metric` sums over all models, and `prefix:metric` over those whose names start so. */
function usageAt(meters: JsonObject, key: string): Json {
  const halves = (text: string): [string, string] => [text.replace(/:?[^:]*$/, ''), text.replace(/^.*:/, '')];
  const [prefix, metric] = halves(key);
  const isExact = Object.hasOwn(meters, key);
  const counts = Object.entries(meters).flatMap(([name, value]) => {
    const [model, own] = halves(name);
    const isModel = isExact ? model === prefix : model.startsWith(prefix);
    return isModel && [own, own.replace(PRICING_TIERS, '')].includes(metric) ? [Number(value)] : [];
  });
  return counts.length > 0 ? counts.reduce((sum, value) => sum + value) : null;
}
