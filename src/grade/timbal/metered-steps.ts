import { type Meters, type Step, stepsOf, type Trace } from '../../trace/trace.js';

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
  const total = new Map<string, number>();
  for (const { meters = {} } of stepsOf(trace))
    for (const [key, value] of Object.entries(meters)) total.set(key, (total.get(key) ?? 0) + value);
  for (const [key, value] of Object.entries(ofRun)) if (CALL_COUNT.test(key)) total.set(key, value);
  return Object.fromEntries(total);
}
