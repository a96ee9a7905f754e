import { anyNameMatches } from '../match/expectation.js';
import type { StepChange } from '../schema/case-report.js';
import { ACTIVATION_TOOL, type Step, type Trace } from '../schema/trace.js';
import { argumentChanges, type DiffFilter, type StepView, stepsByTurn, viewsOf } from './step-view.js';

/** A step of either side, or the two that stand for each other. */
interface Alignment {
  base?: StepView;
  head?: StepView;
  moved?: boolean;
}

/** Lines up one turn's steps in the head's order, with each removed step where it used to be. */
function alignSteps(baseSteps: readonly StepView[], headSteps: readonly StepView[]): Alignment[] {
  const head = inOrderOf(headSteps, baseSteps);
  const base = inOrderOf(baseSteps, head);
  const rows = alignInOrder(base, head);
  const left = rows.flatMap((row) => (row.base && !row.head ? [row.base] : []));
  const arrived = rows.flatMap((row) => (row.head && !row.base ? [row.head] : []));
  const origins = partnersOf(arrived, left);
  const moved = new Set(origins.values());
  return rows.flatMap((row) => {
    if (!row.head) return row.base && moved.has(row.base) ? [] : [row];
    const origin = origins.get(row.head);
    return [origin ? { base: origin, head: row.head, moved: true } : row];
  });
}

/** Pairs steps regardless of order: identical ones first, then calls of the same tool. */
function partnersOf(steps: readonly StepView[], others: readonly StepView[]): Map<StepView, StepView> {
  const partners = new Map<StepView, StepView>();
  const free = [...others];
  for (const keyOf of [(view: StepView) => view.signature, (view: StepView) => view.step.tool]) {
    for (const view of steps) {
      const index = partners.has(view) ? -1 : free.findIndex((other) => keyOf(other) === keyOf(view));
      const [partner] = index < 0 ? [] : free.splice(index, 1);
      if (partner) partners.set(view, partner);
    }
  }
  return partners;
}

/** The order of parallel calls means nothing, so each batch takes the order of the other side. */
function inOrderOf(steps: readonly StepView[], others: readonly StepView[]): StepView[] {
  const partners = partnersOf(steps, others);
  const places = new Map<StepView | undefined, number>(others.map((view, index) => [view, index]));
  const placeOf = (view: StepView): number => places.get(partners.get(view)) ?? others.length;
  return steps.toSorted((a, b) => a.rank - b.rank || placeOf(a) - placeOf(b));
}

/** The heaviest pairing that keeps both orders. */
function alignInOrder(base: readonly StepView[], head: readonly StepView[]): Alignment[] {
  const weigh = weigher(base, head);
  const width = head.length + 1;
  const totals = new Float64Array((base.length + 1) * width);
  const best = (b: number, h: number): number => totals[b * width + h] ?? 0;
  const paired = (b: number, h: number): number => weigh(base[b], head[h]) + best(b + 1, h + 1);
  for (let b = base.length - 1; b >= 0; b--) {
    for (let h = head.length - 1; h >= 0; h--) {
      totals[b * width + h] = Math.max(paired(b, h), best(b + 1, h), best(b, h + 1));
    }
  }
  const rows: Alignment[] = [];
  for (let b = 0, h = 0; b < base.length || h < head.length; ) {
    if (paired(b, h) === best(b, h)) rows.push({ base: base[b++], head: head[h++] });
    else if (b < base.length && best(b + 1, h) === best(b, h)) rows.push({ base: base[b++] });
    else rows.push({ head: head[h++] });
  }
  return rows;
}

/** Identical steps outweigh all else. A step whose twin is elsewhere has moved, so it is not paired as changed. */
function weigher(
  base: readonly StepView[],
  head: readonly StepView[],
): (a?: StepView, b?: StepView) => number {
  const surplus = new Map<string, number>();
  for (const { signature } of base) surplus.set(signature, (surplus.get(signature) ?? 0) + 1);
  for (const { signature } of head) surplus.set(signature, (surplus.get(signature) ?? 0) - 1);
  return (before, after) => {
    if (!before || !after || before.step.tool !== after.step.tool) return -Infinity;
    if (before.signature === after.signature) return 2 * base.length + 1;
    if ((surplus.get(before.signature) ?? 0) <= 0 || (surplus.get(after.signature) ?? 0) >= 0)
      return -Infinity;
    return 1 + 1 / (1 + argumentChanges(before, after).length);
  };
}

/** How the head's steps differ from the base's, turn by turn. With no base, every row is `same`. */
export function diffSteps(base: Trace | undefined, head: Trace, filter: DiffFilter): StepChange[] {
  const [baseTurns, headTurns] = [base ? stepsByTurn(base, filter) : [], stepsByTurn(head, filter)];
  const turns = Math.max(baseTurns.length, headTurns.length);
  const rows = Array.from({ length: turns }, (_, index) => {
    const after = viewsOf(headTurns[index] ?? [], filter);
    const changes = base
      ? alignSteps(viewsOf(baseTurns[index] ?? [], filter), after).flatMap(changeOf)
      : after.map(({ step }) => rowOf('same', step));
    return turns > 1 ? changes.map((change) => ({ ...change, turn: index + 1 })) : changes;
  });
  return [...(base ? activationChanges(base, head, filter) : []), ...rows.flat()];
}

/** The skills that a trace activated. Null when they were not observed, or the filter leaves them out. */
export function activationsOf({ skills }: Trace, filter: DiffFilter): string[] | null {
  return anyNameMatches(filter.ignoreTools, ACTIVATION_TOOL) ? null : skills && [...new Set(skills)];
}

function activationChanges(base: Trace, head: Trace, filter: DiffFilter): StepChange[] {
  const [before, after] = [activationsOf(base, filter), activationsOf(head, filter)];
  if (!before || !after) return [];
  const rows = (op: StepChange['op'], names: string[], others: string[]): StepChange[] =>
    names
      .filter((name) => !others.includes(name))
      .map((name) => ({ op, tool: ACTIVATION_TOOL, input: { name } }));
  return [...rows('removed', before, after), ...rows('added', after, before)];
}

function changeOf({ base, head, moved }: Alignment): StepChange[] {
  if (!head) return base ? [rowOf('removed', base.step)] : [];
  if (!base) return [rowOf('added', head.step)];
  const changes = argumentChanges(base, head);
  if (changes.length === 0) return [rowOf(moved ? 'moved' : 'same', head.step)];
  return [{ ...rowOf(moved ? 'moved' : 'changed', head.step), changes }];
}

function rowOf(op: StepChange['op'], { tool, input }: Step): StepChange {
  return { op, tool, ...(input && { input }) };
}
