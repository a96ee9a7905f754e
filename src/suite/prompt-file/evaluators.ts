import { z } from 'zod';
import type { Matcher } from '../../match/expectation.js';
import { suggest } from '../likely-name.js';
import { toModelSpec } from '../model-spec.js';
import { anyText, words } from '../schema/values.js';
import type { Tester } from '../suite.js';
import { validate } from '../validate.js';
import type { At, WrittenFile } from '../written-file.js';
import { BUILT_IN_EVALUATORS, builtInEvaluator } from './built-in-evaluators.js';

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** In the format's order of precedence. The output is compared without the white space around it. */
const STRING_RULES: [string, (text: string) => Matcher][] = [
  ['equals', (text) => ({ equals: text })],
  ['contains', (text) => ({ contains: [text] })],
  ['startsWith', (text) => ({ regex: `(?i)^${literal(text.trimStart())}` })],
  ['endsWith', (text) => ({ regex: `(?i)${literal(text.trimEnd())}$` })],
];

const schema = z.object({
  name: anyText.optional(),
  string: z.record(z.string(), anyText).optional(),
  uses: words.optional(),
  llm: z
    .object({
      modelId: anyText.optional(),
      prompt: words,
      systemPrompt: anyText.optional(),
      choices: z.array(z.object({ choice: words, score: z.number() })).min(1),
    })
    .optional(),
});

export type Evaluator = { at: At; name: string; template: string } & (
  | { toMatcher(text: string): Matcher }
  | { tester: Tester }
);

export interface EvaluatorContext {
  file: WrittenFile;
  hasVariable(name: string): boolean;
  /** Whether an evaluator's `modelId` gives way to the suite's judge. */
  usesJudge(modelId: string): boolean;
}

export function toEvaluator(context: EvaluatorContext, at: At): Evaluator | undefined {
  const { file } = context;
  const written = validate(file, schema, at);
  if (!written || file.placeAt(at)?.damaged) return undefined;
  const { string, llm, uses, name = uses ?? 'evaluator' } = written;
  const [kind, ...ignored] = (['string', 'llm', 'uses'] as const).filter((key) => written[key]);
  for (const key of ignored)
    file.warn([...at, key], `"${key}" is not run beside "${kind}". Give it an evaluator of its own.`);
  if (string) return toStringEvaluator(file, [...at, 'string'], name, string);
  if (llm) {
    const { modelId, prompt, systemPrompt: system, choices } = llm;
    const template = `${system ?? ''}\n${prompt}`;
    if (!template.includes('{{completion}}'))
      return file.error(
        [...at, 'llm', 'prompt'],
        'This evaluator never sees the answer. Put {{completion}} in its prompt.',
      );
    const model = modelId && !context.usesJudge(modelId) ? toModelSpec(modelId) : undefined;
    return { at, name, template, tester: { model, prompt, system, scale: 1, choices } };
  }
  if (!uses) return file.error(at, 'This evaluator needs "string", "llm" or "uses".');
  const tester = builtInEvaluator(uses, context.hasVariable);
  if (tester) return { at, name, template: tester.prompt, tester };
  return file.error([...at, 'uses'], `Unknown evaluator "${uses}". ${suggest(uses, BUILT_IN_EVALUATORS)}`);
}

function toStringEvaluator(
  file: WrittenFile,
  at: At,
  name: string,
  written: Record<string, string>,
): Evaluator | undefined {
  const known = STRING_RULES.map(([key]) => key);
  const [used, toMatcher] = STRING_RULES.find(([key]) => written[key]) ?? [];
  if (!used || !toMatcher) return file.error(at, `"string" needs one of: ${known.join(', ')}.`);
  for (const key of Object.keys(written).filter((other) => other !== used && written[other])) {
    const advice = known.includes(key) ? 'Give it an evaluator of its own.' : suggest(key, known);
    file.warn([...at, key], `"${key}" is not checked: this evaluator uses only "${used}". ${advice}`);
  }
  return { at, name, template: written[used] ?? '', toMatcher };
}
