import { z } from 'zod';
import { describeMatcher } from '../match/describe.js';
import type { Matcher } from '../match/expectation.js';
import { conditionsOf, valueMisses } from '../match/value.js';
import { jsonObjectSchema, jsonSchema } from '../schema/trace.js';
import type { CheckResult } from '../schema/trial.js';
import { resolveSource, toMatcher } from '../suite/matchers.js';
import { anyText, conditions, map, text } from '../suite/schema/values.js';
import { asksJudge, type CheckKind, type Grading, judgedResult, resultOf, type Scope } from './check-kind.js';
import type { JudgeScore } from './judge/question.js';

const outputMatcher = z.union([
  map({
    ...conditions.shape,
    equals: z
      .union([anyText, z.array(jsonSchema), jsonObjectSchema])
      .optional()
      .describe('The whole answer.'),
    every_turn: z.boolean().optional().describe("Holds for each turn's answer, and not only for the last."),
  }),
  text,
  z.array(jsonSchema).min(1),
]);

function idOf(condition: Matcher): string {
  const name = Object.keys(condition).join();
  return `output.${name.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`)}`;
}

/** The line break that ends a program's output is no part of the answer, nor that of a YAML block. */
function trimmed(condition: Matcher): Matcher {
  return typeof condition.equals === 'string' ? { equals: condition.equals.trim() } : condition;
}

function outputResult(condition: Matcher, { request, scope, engines, ask }: Grading): CheckResult {
  const id = idOf(condition);
  const label = `output ${describeMatcher(trimmed(condition))}`;
  const scoreOf = (statement: string): JudgeScore => ask({ kind: 'answer', statement, turn: scope.turn });
  if (condition.semantic !== undefined) {
    const misses = [`The output does not satisfy: ${condition.semantic}`];
    return judgedResult(id, 'taskCompletion', { label, misses }, scoreOf(condition.semantic));
  }
  const misses = valueMisses('the output', trimmed(condition), scope.output.trim(), {
    engines,
    asWritten: request.caseSpec.matchesAsWritten,
    judge: (statement) => scoreOf(statement).holds,
    earlier: [...scope.earlier, ...scope.steps.flat()],
  });
  return resultOf(id, 'taskCompletion', { label, misses });
}

/** Each turn that the agent took, which may be more than the case wrote. `scope` is the whole case's. */
function turnScopes({ request, scope }: Grading): Scope[] {
  return request.trace.turns.map(({ steps, output }, turn) => {
    const before = scope.steps.slice(0, turn).flat();
    const earlier = [...scope.earlier, ...before];
    return { ...scope, turn, steps: [steps], offset: before.length, output, earlier };
  });
}

/** One result however many turns there were, so that the check is the same one in every trial. */
function everyTurnResult(condition: Matcher, grading: Grading): CheckResult {
  const { caseSpec, trace } = grading.request;
  const results = turnScopes(grading).map((scope) => outputResult(condition, { ...grading, scope }));
  const misses = results.flatMap(({ explanations }, turn) =>
    explanations.map((explanation) => `Turn ${turn + 1}: ${explanation}`),
  );
  const [judged] = results.flatMap((result) => result.judged ?? []).sort((a, b) => a.score - b.score);
  // An answer that was never given has not held.
  if (trace.turns.length < caseSpec.turns.length)
    misses.push(`The agent stopped before turn ${trace.turns.length + 1}.`);
  const label = `output ${describeMatcher(trimmed(condition))} in every turn`;
  return resultOf(idOf(condition), 'taskCompletion', { label, misses, judged });
}

const schema = { output: outputMatcher.optional().describe('The answer as a literal, or matchers on it.') };

export type OutputCheck = { kind: 'output'; matcher: Matcher; everyTurn?: true };

export const OUTPUT_CHECK: CheckKind<OutputCheck, typeof schema> = {
  kind: 'output',
  schema,
  async read({ output }, at, context): Promise<OutputCheck[]> {
    if (output === undefined) return [];
    const isLiteral = typeof output === 'string' || Array.isArray(output);
    const { every_turn: everyTurn, ...written } = isLiteral ? {} : output;
    if (everyTurn && at.at(-2) === 'turns') {
      const message = `A turn's checks see that turn alone. Move this "output" to the case, or remove "every_turn".`;
      context.file.error([...at, 'output', 'every_turn'], message);
    }
    const matcher = await toMatcher(
      context.loader,
      context.file,
      [...at, 'output'],
      isLiteral ? output : written,
    );
    resolveSource(context, [...at, 'output'], matcher);
    return [{ kind: 'output', matcher, ...(everyTurn && { everyTurn }) }];
  },
  takesVariables: true,
  needsJudge: ({ matcher }) => asksJudge([matcher]),
  matchers: ({ matcher }) => [matcher],
  grade: ({ matcher, everyTurn }, grading) =>
    conditionsOf(matcher).map((condition) =>
      (everyTurn ? everyTurnResult : outputResult)(condition, grading),
    ),
};
