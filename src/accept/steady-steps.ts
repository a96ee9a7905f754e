import type { Scope } from '../checks/check-kind.js';
import { canonicalJson, type JsonObject } from '../core/json.js';
import { type DiffFilter, viewsOf } from '../diff/step-view.js';
import { isRedacted, pairCalls, sharedArguments } from '../init/step-checks.js';
import { anyNameMatches, type Engines, type MatchContext, type StepPattern } from '../match/expectation.js';
import { type Call, callsOf, fitOf } from '../match/step-fit.js';
import type { Step } from '../schema/trace.js';

/** A call that every trial of the head made. */
export interface SteadyStep {
  tool: string;
  /** One from each trial. */
  calls: Step[];
  /** Its place in the first trial. Parallel calls share it. */
  rank: number;
}

/** No judge is asked: a check that needs one is kept only where the trials' grades say that it held. */
export function matchContext({ earlier }: Scope, engines: Engines): MatchContext {
  return { engines, earlier, judge: () => true };
}

/** What the head's trials did in one turn, or in the whole case. */
export class HeadSteps {
  readonly steady: SteadyStep[];
  private readonly runs: { calls: Call[]; context: MatchContext }[];

  constructor(
    head: readonly Scope[],
    private readonly base: readonly Scope[],
    private readonly filter: DiffFilter,
    engines: Engines,
  ) {
    this.runs = head.map((scope) => ({ calls: callsOf(scope.steps), context: matchContext(scope, engines) }));
    const ranks = new Map(this.runs[0]?.calls.map(({ step, after }) => [step, after]));
    this.steady = pairCalls(head.map(({ steps }) => steps.flat())).map((calls) => {
      const first = calls[0] as Step;
      return { tool: first.tool, calls, rank: ranks.get(first) ?? 0 };
    });
  }

  get trials(): number {
    return this.runs.length;
  }

  /** In how many trials this step's call fits the pattern. */
  fits(pattern: StepPattern, { calls }: SteadyStep): number {
    return this.trialsWith(pattern, (step) => calls.includes(step));
  }

  /** In how many trials the pattern fits a call that is no steady step. */
  fitsUnsteadily(pattern: StepPattern): number {
    return this.trialsWith(pattern, (step) => !this.steady.some(({ calls }) => calls.includes(step)));
  }

  /** Whether the pattern fits any call of any trial. */
  everFits(pattern: StepPattern): boolean {
    return this.trialsWith(pattern, () => true) > 0;
  }

  /** Whether no trial calls a tool, apart from the ignored ones. */
  callsNothing(ignore: readonly string[]): boolean {
    return this.runs.every(({ calls }) => calls.every(({ step }) => anyNameMatches(ignore, step.tool)));
  }

  /** Whether most of the baseline's trials call its tool less often. */
  isNew(step: SteadyStep): boolean {
    const ordinal = this.steady.filter(({ tool }) => tool === step.tool).indexOf(step);
    const alike = this.base.filter(
      ({ steps }) => steps.flat().filter(({ tool }) => tool === step.tool).length > ordinal,
    );
    return alike.length * 2 <= this.base.length;
  }

  /** Whether the baseline ever gave this tool the argument. */
  wasSent(tool: string, argument: string): boolean {
    const steps = this.base.flatMap((scope) => scope.steps.flat()).filter((step) => step.tool === tool);
    return viewsOf(steps, this.filter).some(({ values }) => values?.has(argument));
  }

  /** Matchers for the arguments that never vary, less ids, timestamps, prose and scrubbed values. */
  argumentsOf({ calls }: SteadyStep): JsonObject {
    const quiet = calls.map((call) => {
      const values = [...(viewsOf([call], this.filter)[0]?.values ?? [])];
      const kept = values.filter(([key, { raw, text }]) => text === canonicalJson(raw) && !isRedacted(key));
      return { ...call, input: Object.fromEntries(kept.map(([key, { raw }]) => [key, raw])) };
    });
    return sharedArguments(quiet, '');
  }

  private trialsWith(pattern: StepPattern, isWanted: (step: Step) => boolean): number {
    return this.runs.filter(({ calls, context }) =>
      fitOf(pattern, calls, context).matches.some(({ step }) => isWanted(step)),
    ).length;
  }
}
