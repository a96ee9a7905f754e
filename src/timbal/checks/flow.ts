import type { ParallelGroup, SequenceItem } from './rules.js';

export interface Timed {
  name: string;
  start: number;
  end: number;
}

/** Why the items do not account for the whole list of spans, or undefined when they do. */
export function sequenceMiss(items: readonly SequenceItem[], spans: readonly Timed[]): string | undefined {
  if (covers(items, spans, true)) return undefined;
  const expected = `expected sequence (${describeSequence(items)})`;
  if (covers(items, spans, false)) return `${expected}, but the spans in parallel! did not run in parallel`;
  return `${expected} but got ${spans.length > 0 ? `(${spans.map(({ name }) => name).join(' -> ')})` : 'no spans'}`;
}

/** Each name needs a span of its own, and all of those must overlap. */
export function parallelMiss(group: ParallelGroup, spans: readonly Timed[]): string | undefined {
  const missing = lacking(group.names, spans);
  const got = spans.map(({ name }) => name).join(', ') || 'no spans';
  if (missing.length > 0) return `missing spans: ${missing.join(', ')}. Got ${got}`;
  return runTogether(group, spans) ? undefined : `spans ${group.names.join(', ')} did not run in parallel`;
}

export function describeSequence(items: readonly SequenceItem[]): string {
  return items.map(describeItem).join(' -> ');
}

function describeItem(item: SequenceItem): string {
  if (item.kind === 'span') return item.name;
  if (item.kind === 'parallel') return `parallel(${item.names.join(', ')})`;
  const { min, max, contains, notContains } = item;
  const range = max === min ? `${min}` : max === undefined ? `${min}+` : `${min}-${max}`;
  const terms = [...contains.map((name) => `with ${name}`), ...notContains.map((name) => `without ${name}`)];
  return `any(${[range, ...terms].join(', ')})`;
}

function covers(items: readonly SequenceItem[], spans: readonly Timed[], isTimed: boolean): boolean {
  let starts = new Set([0]);
  for (const item of items) {
    const ends = new Set<number>();
    for (const start of starts) for (const end of endsOf(item, spans, start, isTimed)) ends.add(end);
    starts = ends;
  }
  return starts.has(spans.length);
}

/** Each position at which the item can end. */
function endsOf(item: SequenceItem, spans: readonly Timed[], start: number, isTimed: boolean): number[] {
  if (item.kind === 'span') return spans[start]?.name === item.name ? [start + 1] : [];
  if (item.kind === 'parallel') {
    const taken = spans.slice(start, start + item.names.length);
    const fits = isTimed ? runTogether(item, taken) : lacking(item.names, taken).length === 0;
    return fits ? [start + taken.length] : [];
  }
  const ends: number[] = [];
  const awaited = new Set(item.contains);
  for (let end = start; end - start <= (item.max ?? spans.length); end++) {
    if (end - start >= item.min && awaited.size === 0) ends.push(end);
    const next = spans[end];
    if (!next || item.notContains.includes(next.name)) break;
    awaited.delete(next.name);
  }
  return ends;
}

/** Intervals that overlap in pairs share a moment, and the latest start is one. */
function runTogether({ names, tolerance }: ParallelGroup, spans: readonly Timed[]): boolean {
  const named = spans.filter(({ name }) => names.includes(name));
  return named.some(({ start: moment }) => {
    const running = named.filter(({ start, end }) => start <= moment && moment <= end + tolerance);
    return lacking(names, running).length === 0;
  });
}

function lacking(names: readonly string[], spans: readonly Timed[]): string[] {
  const missing = [...names];
  for (const { name } of spans) if (missing.includes(name)) missing.splice(missing.indexOf(name), 1);
  return missing;
}
