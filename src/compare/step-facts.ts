import type { Trace } from '../trace/trace.js';
import type { DiffFilter } from './step-change.js';
import { activationsOf } from './step-diff.js';
import { viewsOf } from './step-view.js';

/** What is true of one trial. A fact that ends in `#n` says that something happened at least n times. */
export interface Facts {
  holds: Set<string>;
  /** Where in its turn the nth call of a tool, or the nth identical call, came. */
  ranks: Map<string, { turn: number; rank: number }>;
  /** The values that an argument took, by `argumentFact`. */
  values: Map<string, string[]>;
}

/** What some trial did not record, and so no trial's facts may speak of. */
export interface Unobserved {
  skills: boolean;
  argumentsOf: Set<string>;
}

export function unobservedIn(traces: readonly Trace[]): Unobserved {
  const steps = traces.flatMap(({ turns }) => turns.flatMap((turn) => turn.steps));
  return {
    skills: traces.some(({ skills }) => !skills),
    argumentsOf: new Set(steps.filter(({ input }) => !input).map(({ tool }) => tool)),
  };
}

/** `turn` is from 1. */
export function argumentFact(turn: number, tool: string, key: string): string {
  return `turn ${turn} argument ${JSON.stringify([tool, key])}`;
}

export function factsOf(trace: Trace, filter: DiffFilter, unobserved: Unobserved): Facts {
  const facts: Facts = { holds: new Set(), ranks: new Map(), values: new Map() };
  const counts = new Map<string, number>();
  const record = (event: string): string => {
    const times = (counts.get(event) ?? 0) + 1;
    counts.set(event, times);
    facts.holds.add(`${event} #${times}`);
    return `${event} #${times}`;
  };
  if (!unobserved.skills)
    for (const skill of activationsOf(trace, filter) ?? []) record(`activates ${skill}`);
  for (const [index, { steps }] of trace.turns.entries()) {
    const turn = index + 1;
    for (const { step, rank, values = [], signature } of viewsOf(steps, filter)) {
      facts.ranks.set(record(`turn ${turn} calls ${step.tool}`), { turn, rank });
      if (unobserved.argumentsOf.has(step.tool)) continue;
      facts.ranks.set(record(`turn ${turn} step ${signature}`), { turn, rank });
      for (const [key, { text }] of values) {
        const argument = argumentFact(turn, step.tool, key);
        record(argument);
        record(`${argument} = ${text}`);
        facts.values.set(argument, [...(facts.values.get(argument) ?? []), text]);
      }
    }
  }
  return facts;
}
