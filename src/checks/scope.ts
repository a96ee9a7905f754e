import type { Engines } from '../match/expectation.js';
import type { Model } from '../model/model.js';
import type { Message } from '../schema/message.js';
import { outputOf, type Step, type Trace } from '../schema/trace.js';
import type { ModelSpec } from '../suite/config.js';
import type { CaseSettings, CaseSpec, Check } from '../suite/suite.js';
import type { Target } from '../target/target.js';
import type { Ask } from './judge/question.js';

export interface GradeRequest {
  /** Never the target's text or its side, so that neither can reach a judge. */
  target: Pick<Target, 'name' | 'type'> & { spec?: Pick<Target['spec'], 'host'> };
  settings: CaseSettings;
  caseSpec: CaseSpec;
  trace: Trace;
  /** The trial ran without the target, so triggering is not checked. */
  control: boolean;
  threshold: number;
  /** `spec` is absent when no model is named anywhere. */
  judge: { model: Model; spec?: ModelSpec };
}

/** Checks, and the part of a trace that they look at: one turn, or the whole case. */
export interface Scope {
  checks: Check[];
  /** From 0. Absent for the whole case. */
  turn?: number;
  /** False for a turn that the agent halted before. */
  reached: boolean;
  /** By turn. */
  steps: Step[][];
  /** How many steps of the trace come before these. */
  offset: number;
  output: string;
  /** The calls in `history` and in earlier turns. */
  earlier: Step[];
}

/** What a scope's checks are run with. */
export interface Grading {
  request: GradeRequest;
  scope: Scope;
  engines: Engines;
  ask: Ask;
}

export function scopesOf(caseSpec: CaseSpec, trace: Trace): Scope[] {
  const history = stepsInHistory(caseSpec.history);
  const steps = trace.turns.map((turn) => turn.steps);
  const turns = caseSpec.turns.map(
    ({ checks }, turn): Scope => ({
      checks,
      turn,
      reached: turn < trace.turns.length,
      steps: steps.slice(turn, turn + 1),
      offset: steps.slice(0, turn).flat().length,
      output: trace.turns[turn]?.output ?? '',
      earlier: [...history, ...steps.slice(0, turn).flat()],
    }),
  );
  return [
    ...turns,
    { checks: caseSpec.checks, reached: true, steps, offset: 0, output: outputOf(trace), earlier: history },
  ];
}

/** The scope's steps, each with its number in the whole trace, from 1. */
export function numberedSteps({ steps, offset }: Scope): { number: number; step: Step }[] {
  return steps.flat().map((step, index) => ({ number: offset + index + 1, step }));
}

export function stepNumbers(scope: Scope): number[] {
  return numberedSteps(scope).map(({ number }) => number);
}

function stepsInHistory(history: readonly Message[]): Step[] {
  const tools = new Map<string, string>();
  const steps: Step[] = [];
  for (const message of history) {
    if (message.role === 'assistant') for (const { id, name } of message.toolCalls) tools.set(id, name);
    const tool = message.role === 'tool' ? tools.get(message.callId) : undefined;
    if (tool !== undefined) steps.push({ tool, result: message.content });
  }
  return steps;
}
