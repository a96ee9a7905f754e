// Runs assertions on an output, and joins their results by promptfoo's rules for weights and thresholds.

import type { Grading, Scope } from '../../checks/check-kind.js';
import { showInput } from '../../checks/judge/material.js';
import type { Ask } from '../../checks/judge/question.js';
import { asText, type Json } from '../../core/json.js';
import { TOP_SCORE } from '../../schema/trial.js';
import { type Assertion, type AssertionSet, isJudged, isSimilar, type Result } from './assertion.js';
import { javascriptResult, transformed } from './javascript.js';
import { judgedResult, questionsFor } from './judged.js';
import { labelOf } from './label.js';
import { plainResult } from './plain.js';
import { similarEvaluation } from './similar.js';

/** All that is left to do is to ask the graders. */
export type Evaluation = (ask: Ask) => Result;

type Trial = Pick<Grading, 'request' | 'scope'>;

/** The text or, for a reply of only tool calls, those calls as OpenAI's chat API gives them. */
function outputOf({ output, steps }: Scope): Json {
  const calls = steps.at(-1) ?? [];
  if (output !== '' || calls.length === 0) return output;
  return calls.map(({ tool, input = {} }, index) => ({
    id: `call_${index + 1}`,
    type: 'function',
    function: { name: tool, arguments: JSON.stringify(input) },
  }));
}

async function evaluateOne(assertion: Assertion, { request, scope }: Trial): Promise<Evaluation> {
  const { type, transforms } = assertion;
  const { turns, seconds } = request.trace;
  const turn = scope.turn ?? turns.length - 1;
  const context = { ...assertion.context, prompt: turns[turn]?.input ?? '' };
  const changed = await transformed(transforms, outputOf(scope), context);
  if (!('output' in changed)) return () => changed;
  const output = asText(changed.output);
  if (isSimilar(type)) return similarEvaluation({ ...assertion, type }, output, request.judge.model);
  if (isJudged(type)) {
    const questions = await questionsFor(
      { ...assertion, type },
      { input: showInput(request, turn), output },
      request,
    );
    return (ask) => judgedResult(assertion, questions, ask);
  }
  const result = await (type === 'javascript'
    ? javascriptResult(assertion, changed.output, context)
    : plainResult(assertion, output, seconds));
  return () => result;
}

function joined(
  { threshold }: AssertionSet,
  results: (Result & { weight: number; label: string })[],
): Result {
  const weights = results.reduce((sum, { weight }) => sum + weight, 0);
  const total = results.reduce((sum, { score, weight }) => sum + score * weight, 0);
  const score = weights > 0 ? total / weights : 0;
  const missed = results.filter(({ holds }) => !holds);
  const isFatal = results.some((result) => result.isFatal);
  const reasons = results.flatMap(({ judged }) => judged?.reason ?? []);
  const tally = `The weighted score is ${Math.floor(score * 100 + 1e-6) / 100}, and the threshold is ${threshold}.`;
  return {
    holds: !isFatal && (threshold === undefined ? missed.length === 0 : score >= threshold),
    score,
    isFatal,
    misses: [
      ...(threshold === undefined ? [] : [tally]),
      ...missed.map(({ label, misses }) => `Missed (${label}). ${misses.join(' ')}`),
    ],
    judged:
      reasons.length > 0
        ? { score: Math.min(1, Math.max(0, score)) * TOP_SCORE, reason: reasons.join(' ') }
        : undefined,
  };
}

export async function evaluate(item: Assertion | AssertionSet, trial: Trial): Promise<Evaluation> {
  if ('members' in item) {
    const members = await Promise.all(
      item.members.map(async (member) => ({ member, resultOf: await evaluate(member, trial) })),
    );
    return (ask) =>
      joined(
        item,
        members.map(({ member, resultOf }) => ({
          ...resultOf(ask),
          weight: member.weight,
          label: labelOf(member),
        })),
      );
  }
  const resultOf = await evaluateOne(item, trial);
  return (ask) => {
    const result = resultOf(ask);
    return item.weight === 0 && !result.isFatal ? { ...result, holds: true } : result;
  };
}
