import { anyNameMatches } from '../match/name-glob.js';
import type { Step, Trace } from '../trace/trace.js';
import { type Alignment, alignSteps } from './step-alignment.js';
import type { DiffFilter, StepChange } from './step-change.js';
import { argumentChanges, viewsOf } from './step-view.js';

export const ACTIVATION_TOOL = 'activate_skill';

/** How the head's steps differ from the base's, turn by turn. With no base, every row is `same`. */
export function diffSteps(base: Trace | undefined, head: Trace, filter: DiffFilter): StepChange[] {
  const turns = Math.max(base?.turns.length ?? 0, head.turns.length);
  const rows = Array.from({ length: turns }, (_, index) => {
    const after = viewsOf(head.turns[index]?.steps ?? [], filter);
    const changes = base
      ? alignSteps(viewsOf(base.turns[index]?.steps ?? [], filter), after).flatMap(changeOf)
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
