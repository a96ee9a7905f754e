import { z } from 'zod';
import { readSteps, stepsSchema } from '../checks/steps.js';
import { InputError, isError } from '../core/errors.js';
import { diffSteps as diffTraces } from '../diff/step-diff.js';
import type { Revision } from '../git/revision.js';
import {
  loadEngines,
  type MatchContext,
  matchersOf,
  type Matcher as ParsedMatcher,
} from '../match/expectation.js';
import { matchSteps as findingsOf } from '../match/steps.js';
import { valueMisses } from '../match/value.js';
import type { StepChange } from '../schema/case-report.js';
import type { Step, Trace } from '../schema/trace.js';
import { Loader } from '../suite/loader.js';
import { toMatcher } from '../suite/matchers.js';
import { readJson } from '../suite/read-json.js';
import { argumentMatchers, map, toList } from '../suite/schema/values.js';
import { validate } from '../suite/validate.js';
import type { WrittenFile } from '../suite/written-file.js';
import { checkArgument, toJson, toSteps } from './arguments.js';
import type { DiffOptions, ExpectedSteps, Match, Matcher, ToolStep } from './types.js';

function refuseSemantic(): never {
  throw new InputError('"semantic" needs a judge. Put it in a suite, and run that with gate().');
}

/** Reads an expectation as a suite's are read, so that it means the same and gets the same errors. */
async function read<T>(
  written: object,
  convert: (loader: Loader, file: WrittenFile) => Promise<T | undefined>,
): Promise<T> {
  // Matchers name no files, so the revision is never read.
  const loader = new Loader({} as Revision);
  const converted = await convert(
    loader,
    readJson('expected', JSON.stringify(toJson(written)), loader.problems),
  );
  const errors = loader.sortedProblems().filter(isError);
  if (errors.length === 0 && converted !== undefined) return converted;
  throw new InputError(errors.map(({ message }) => message).join('\n'));
}

async function contextFor(matchers: ParsedMatcher[]): Promise<MatchContext> {
  if (matchers.some(({ semantic }) => semantic !== undefined)) refuseSemantic();
  return { engines: await loadEngines(matchers), judge: refuseSemantic, earlier: [] };
}

function matchOf(misses: string[]): Match {
  return { passed: misses.length === 0, explanations: [...new Set(misses)] };
}

export async function matchSteps(steps: readonly ToolStep[], expected: ExpectedSteps): Promise<Match> {
  const taken = toSteps('steps', steps);
  const offer = { names: new Set(taken.map(({ tool }) => tool)), isComplete: false };
  const all = await read({ steps: expected ?? null }, async (loader, file) => {
    const written = validate(file, map({ steps: stepsSchema }));
    const context = { loader, file, tools: new Set<string>(), offer };
    return written && readSteps(written, [], { ...context, ignore: toList(written.steps.ignore) });
  });
  if (all.length === 0) throw new InputError('"ignore" alone checks nothing. Add "equals".');
  const expectations = all.map((check) => (check.kind === 'steps' ? check : refuseSemantic()));
  const context = await contextFor(expectations.flatMap(({ patterns }) => patterns.flatMap(matchersOf)));
  const findings = expectations.flatMap((expectation) => findingsOf(expectation, [taken], context));
  return matchOf(findings.flatMap(({ misses }) => misses));
}

export async function matchValue(value: unknown, expected: Matcher): Promise<Match> {
  if (toJson(expected) === undefined) throw new InputError('Give a literal or a map of matchers to expect.');
  const matcher = await read({ expected }, async (loader, file) => {
    const written = validate(file, argumentMatchers)?.expected;
    return written === undefined ? undefined : toMatcher(loader, file, ['expected'], written);
  });
  if (matcher.from !== undefined) throw new InputError('"from" needs earlier steps. Use matchSteps().');
  return matchOf(valueMisses('the value', matcher, toJson(value), await contextFor([matcher])));
}

const globs = z.array(z.string().min(1)).optional();

function traceOf(steps: Step[]): Trace {
  return { turns: [{ input: '', steps, output: '' }], skills: null, usage: null, seconds: 0 };
}

export async function diffSteps(
  base: readonly ToolStep[],
  head: readonly ToolStep[],
  options: DiffOptions,
): Promise<StepChange[]> {
  checkArgument('options', z.strictObject({ ignore: globs, ignoreArguments: globs }), options);
  const { ignore: ignoreTools = [], ignoreArguments = [] } = options;
  const filter = { ignoreTools, ignoreArguments };
  return diffTraces(traceOf(toSteps('base', base)), traceOf(toSteps('head', head)), filter);
}
