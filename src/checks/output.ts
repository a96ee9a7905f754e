import { z } from 'zod';
import { describeMatcher } from '../match/describe.js';
import type { Matcher } from '../match/expectation.js';
import { conditionsOf, valueMisses } from '../match/value.js';
import { jsonObjectSchema, jsonSchema } from '../schema/trace.js';
import type { CheckResult } from '../schema/trial.js';
import { toMatcher } from '../suite/matchers.js';
import { anyText, conditions, map, text } from '../suite/schema/values.js';
import { asksJudge, type CheckKind, type Grading, judgedResult, resultOf } from './check-kind.js';
import type { JudgeScore } from './judge/question.js';
import { resolveSource } from './steps.js';

const outputMatcher = z.union([
  map({
    ...conditions.shape,
    equals: z
      .union([anyText, z.array(jsonSchema), jsonObjectSchema])
      .optional()
      .describe('The whole answer.'),
  }),
  text,
  z.array(jsonSchema).min(1),
]);

function outputResult(condition: Matcher, { request, scope, engines, ask }: Grading): CheckResult {
  const name = Object.keys(condition)
    .join()
    .replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
  const id = `output.${name}`;
  // The line break that ends a program's output is no part of the answer, nor that of a YAML block.
  const trimmed = typeof condition.equals === 'string' ? { equals: condition.equals.trim() } : condition;
  const label = `output ${describeMatcher(trimmed)}`;
  const scoreOf = (statement: string): JudgeScore => ask({ kind: 'answer', statement, turn: scope.turn });
  if (condition.semantic !== undefined) {
    const misses = [`The output does not satisfy: ${condition.semantic}`];
    return judgedResult(id, 'taskCompletion', { label, misses }, scoreOf(condition.semantic));
  }
  const misses = valueMisses('the output', trimmed, scope.output.trim(), {
    engines,
    asWritten: request.caseSpec.matchesAsWritten,
    judge: (statement) => scoreOf(statement).holds,
    earlier: [...scope.earlier, ...scope.steps.flat()],
  });
  return resultOf(id, 'taskCompletion', { label, misses });
}

const schema = { output: outputMatcher.optional().describe('The answer as a literal, or matchers on it.') };

export type OutputCheck = { kind: 'output'; matcher: Matcher };

export const OUTPUT_CHECK: CheckKind<OutputCheck, typeof schema> = {
  kind: 'output',
  schema,
  async read({ output }, at, context): Promise<OutputCheck[]> {
    if (output === undefined) return [];
    const matcher = await toMatcher(context.loader, context.file, [...at, 'output'], output);
    resolveSource(context, [...at, 'output'], matcher);
    return [{ kind: 'output', matcher }];
  },
  takesVariables: true,
  needsJudge: ({ matcher }) => asksJudge([matcher]),
  matchers: ({ matcher }) => [matcher],
  grade: ({ matcher }, grading) => conditionsOf(matcher).map((condition) => outputResult(condition, grading)),
};
