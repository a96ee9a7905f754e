import { asText, isObject, type Json, type JsonObject, stringAt } from '../../core/json.js';
import { runScript } from '../sandbox/script.js';
import type { Assertion, Result } from './assertion.js';

const failed = (miss: string): Result => ({ holds: false, score: 0, misses: [miss] });

/** As in promptfoo, `not-` turns round a number's verdict but not its score, and never excuses a throw. */
export async function javascriptResult(
  assertion: Assertion,
  output: Json,
  context: JsonObject,
): Promise<Result> {
  const { isNegated, threshold } = assertion;
  const outcome = await runScript(asText(assertion.value).trimEnd(), output, context);
  if ('thrown' in outcome) return failed(`The JavaScript threw ${outcome.thrown}`);
  const { value } = outcome;
  const gave = `The JavaScript gave ${JSON.stringify(value) ?? 'nothing'}`;
  if (typeof value === 'boolean') {
    const holds = value !== isNegated;
    return { holds, score: Number(holds), misses: [`${gave}.`] };
  }
  if (typeof value === 'number') {
    const passes = threshold === undefined ? value > 0 : value >= threshold;
    const needed = threshold === undefined ? '' : `, and the threshold is ${threshold}`;
    return { holds: passes !== isNegated, score: value, misses: [`${gave}${needed}.`] };
  }
  const { pass, score, reason } = isObject(value) ? value : {};
  if (typeof pass !== 'boolean' || typeof score !== 'number' || typeof reason !== 'string')
    return failed(`${gave}, but must give true, false, a number, or all of {pass, score, reason}.`);
  return {
    holds: pass !== isNegated,
    score,
    misses: [reason ? `The JavaScript said: ${reason}` : `${gave}.`],
  };
}

/** The output after each transform in turn, or the failure of one. */
export async function transformed(
  transforms: readonly string[],
  original: Json,
  context: JsonObject,
): Promise<{ output: Json } | Result> {
  let output = original;
  for (const code of transforms) {
    const outcome = await runScript(code, output, {
      ...context,
      prompt: { label: stringAt(context.prompt) },
    });
    const value = 'thrown' in outcome ? undefined : outcome.value;
    if (value === undefined || value === null) {
      const fault = 'thrown' in outcome ? `threw ${outcome.thrown}` : 'gave no value.';
      return { ...failed(`The transform \`${code.trim()}\` ${fault}`), isFatal: true };
    }
    output = value;
  }
  return { output };
}
