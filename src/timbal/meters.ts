// Timbal's counts of usage, by `model:metric`, and how each dialect reads them.

import { sum } from '../core/collections.js';
import type { Json, JsonObject } from '../core/json.js';
import { type Meters, type Step, stepsOf, type Trace } from '../schema/trace.js';

const CALL_COUNT = /_requests|_calls/;

/** A provider's own tool, such as web search, leaves only a meter: `model:web_search_requests`. */
export function stepsWithProviderTools(trace: Trace): Step[] {
  const steps = stepsOf(trace);
  for (const [key, calls] of Object.entries(trace.meters ?? {})) {
    const [, metric = '', extra] = key.split(':');
    const tool = metric.split(CALL_COUNT).join('');
    const isCalled = tool !== metric && extra === undefined && calls > 0;
    if (isCalled && !steps.some((step) => step.tool === tool)) steps.push({ tool });
  }
  return steps;
}

/** What the tools used, and the run's counts of calls to a provider's tools. */
export function stepMeters(trace: Trace, ofRun: Meters): Meters {
  const calls = Object.entries(ofRun).filter(([key]) => CALL_COUNT.test(key));
  return { ...totalMeters(stepsOf(trace)), ...Object.fromEntries(calls) };
}

export function totalMeters(parts: readonly { meters?: Meters }[]): Meters {
  const totals = new Map<string, number>();
  for (const [key, value] of parts.flatMap(({ meters = {} }) => Object.entries(meters))) {
    totals.set(key, (totals.get(key) ?? 0) + value);
  }
  return Object.fromEntries(totals);
}

function modelAndMetric(key: string): [model: string, metric: string] {
  const colon = key.indexOf(':');
  return [key.slice(0, Math.max(colon, 0)), key.slice(colon + 1)];
}

/** For the `turns` dialect: the meter's full key and value, or why there is none. */
export function readMeter(
  key: string,
  meters: Meters,
  isStep: boolean,
): { key: string; value: number } | string {
  const [prefix, metric] = modelAndMetric(key);
  const metrics = metric.split('+');
  const recorded = Object.keys(meters).map(modelAndMetric);
  const relevant = recorded.filter(([model, name]) => model && (!isStep || metrics.includes(name)));
  const models = [...new Set(relevant.map(([model]) => model))].sort();
  const [model, ...others] = modelsMeant(prefix, models);
  if (others.length > 0) return `Multiple models match prefix '${prefix}': ${[model, ...others].join(', ')}`;
  if (model === undefined) {
    const expected = `Expected model prefix '${prefix}'.`;
    return isStep
      ? `no matching usage found in step usage data. ${expected} Available models: ${models.join(', ') || 'none'}`
      : `no matching model found in usage data. ${expected}`;
  }
  const values = metrics.flatMap((name) => meters[`${model}:${name}`] ?? []);
  if (values.length === 0) return 'usage value not found in usage data.';
  return { key: `${model}:${metric}`, value: sum(values) };
}

/** The model that a name or the start of one stands for. Several when it is ambiguous. */
function modelsMeant(prefix: string, models: readonly string[]): string[] {
  if (models.includes(prefix)) return [prefix];
  const extend = (model: string, stem: string): boolean => model.startsWith(`${stem}-`);
  const longestFirst = [...models].sort((a, b) => b.length - a.length);
  const stem = prefix.replace(/-latest$/, '');
  if (stem !== prefix)
    return longestFirst.filter((model) => model === stem || extend(model, stem)).slice(0, 1);
  const parts = (model: string): number => model.split('-').length;
  const fitting = longestFirst.filter((model) => extend(model, prefix)).sort((a, b) => parts(a) - parts(b));
  const apart = fitting.filter(
    (model) => !fitting.some((other) => extend(model, other) || extend(other, model)),
  );
  if (apart.length < 2) return fitting.slice(0, 1);
  return apart.filter((model) => parts(model) === parts(apart[0] ?? ''));
}

const PRICING_TIERS = /(?:_ultrafast|_fast|_flex|_long_context)+$/;

/** For the current dialect: `metric` sums over all models, and `prefix:metric` over those whose names start so. */
export function usageAt(meters: JsonObject, key: string): Json {
  // Here the last colon divides a key, where `modelAndMetric` takes the first.
  const halves = (text: string): [string, string] => [text.replace(/:?[^:]*$/, ''), text.replace(/^.*:/, '')];
  const [prefix, metric] = halves(key);
  const isExact = Object.hasOwn(meters, key);
  const counts = Object.entries(meters).flatMap(([name, value]) => {
    const [model, own] = halves(name);
    const isModel = isExact ? model === prefix : model.startsWith(prefix);
    return isModel && [own, own.replace(PRICING_TIERS, '')].includes(metric) ? [Number(value)] : [];
  });
  return counts.length > 0 ? sum(counts) : null;
}
