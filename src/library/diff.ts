import { z } from 'zod';
import type { StepChange } from '../compare/step-change.js';
import { diffSteps as diffTraces } from '../compare/step-diff.js';
import type { Step, Trace } from '../trace/trace.js';
import { checkArgument, toSteps } from './arguments.js';
import type { DiffOptions } from './types.js';

const globs = z.array(z.string().min(1)).optional();

function traceOf(steps: Step[]): Trace {
  return { turns: [{ input: '', steps, output: '' }], skills: null, usage: null, seconds: 0 };
}

export function diffSteps(base: unknown, head: unknown, options: DiffOptions): StepChange[] {
  checkArgument('options', z.strictObject({ ignore: globs, ignoreArguments: globs }), options);
  const { ignore: ignoreTools = [], ignoreArguments = [] } = options;
  const filter = { ignoreTools, ignoreArguments };
  return diffTraces(traceOf(toSteps('base', base)), traceOf(toSteps('head', head)), filter);
}
