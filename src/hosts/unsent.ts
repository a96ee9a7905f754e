// What a suite and its target say that will not reach the model as their author means it.
import type { Problem } from '../core/errors.js';
import { count, listOf } from '../core/wording.js';
import { readContent } from '../suite/loader.js';
import { type Case, type Suite, targetPaths } from '../suite/suite.js';
import type { Target } from '../target/target.js';
import { fillVariables } from './variables.js';

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*(?:\.[\p{L}\p{N}_-]+|\[[^[\]{}\n]+\])*`;
/** `${{ … }}` is a workflow's expression, which prompts quote. */
const PLACEHOLDER = new RegExp(String.raw`(?<!\$)\{\{\s*${NAME}\s*\}\}`, 'gu');
const ONE_BRACE = new RegExp(String.raw`(?<![{$])\{${NAME}\}(?!\})`, 'gu');
/** Tags, comments, triple braces, and names with a filter, a call or an operator. */
const TEMPLATE_CODE = new RegExp(
  [
    String.raw`\{%[^{}]*%\}`,
    String.raw`\{#\s[^{}]*#\}`,
    String.raw`\{\{\{\s*${NAME}\s*\}\}\}`,
    String.raw`(?<!\$)\{\{\s*(?:[#^/>!&~.$-]|${NAME}(?:\s*[|(+*~]|\s+(?:if|or|and)\s))[^{}]*\}\}`,
  ].join('|'),
  'gu',
);

const found = (pattern: RegExp, text: string): string[] => [...new Set(text.match(pattern))];
const isFilled = (placeholder: string, { spec }: Case): boolean =>
  fillVariables(placeholder, spec.vars) !== placeholder;
const hasVars = ({ spec }: Case): boolean => Object.keys(spec.vars).length > 0;

/** A warning, with the text that it is about. */
type Finding = { quoted: string; message: string };

function unfilled(
  cases: readonly Case[],
  placeholdersOf: (item: Case) => string[],
): (Finding & { first: Case })[] {
  const lacks = (item: Case): string[] => placeholdersOf(item).filter((written) => !isFilled(written, item));
  const lacking = cases.filter((item) => lacks(item).length > 0);
  const [first] = lacking;
  if (!first) return [];
  const placeholders = [...new Set(lacking.flatMap(lacks))];
  const which =
    lacking.length === 1
      ? `the case "${first.name}"`
      : `${count(lacking.length, 'case')}, such as "${first.name}"`;
  const message = `The model gets ${listOf(placeholders)} as written, for want of a value in ${which}. Give one under "vars".`;
  return [{ quoted: placeholders[0] ?? '', message, first }];
}

/** Only a prompt is taken for a template unasked: other targets often speak of the templates that they work on. */
function inInstructions({ cases }: Suite, { type, instructions, chat, spec }: Target): Finding[] {
  if (
    chat ||
    spec.ref.kind === 'template' ||
    spec.host.traits.readsTarget ||
    (type !== 'prompt' && !cases.some(hasVars))
  )
    return [];
  const say = (quotes: string[], rest: string): Finding[] =>
    quotes
      .slice(0, 1)
      .map((quoted) => ({ quoted, message: `The model gets ${listOf(quotes)} as written, ${rest}` }));
  const hasValue = (placeholder: string): boolean => cases.some((item) => isFilled(placeholder, item));
  const placeholders = found(PLACEHOLDER, instructions);
  if (type === 'skill' || type === 'command')
    return say(
      placeholders.filter(hasValue),
      `because "vars" do not fill a ${type}. Put the value in the case's input.`,
    );
  const render = 'use "target: {render: COMMAND}" with a command that prints the finished prompt.';
  const code = found(TEMPLATE_CODE, instructions);
  // A template's loops and assignments make names of their own.
  if (code.length > 0) return say(code, `because only {{name}} is filled. If this is a template, ${render}`);
  const oneBrace = found(ONE_BRACE, instructions).filter((written) => hasValue(`{${written}}`));
  return [
    ...say(oneBrace, `because a placeholder has two braces. Double them, or ${render}`),
    ...unfilled(cases, () => placeholders),
  ];
}

/** A case with no variables may well be asking about a template. */
function inMessages({ path, cases }: Suite, { chat }: Target): Problem[] {
  const placeholdersOf = ({ spec }: Case): string[] => {
    const history = spec.history.filter(({ role }) => role === 'user' || role === 'system');
    const texts = [...history.map(({ content }) => content), ...spec.turns.map(({ input }) => input)];
    return found(PLACEHOLDER, [...texts, spec.user?.goal ?? ''].join('\n'));
  };
  return unfilled(chat ? [] : cases.filter(hasVars), placeholdersOf).map(({ first, message }) => ({
    severity: 'warning',
    path,
    line: first.line,
    message,
  }));
}

function neverLoaded({ path, cases, settings }: Suite, { skills, name }: Target): Problem[] {
  if (!skills?.own.isHidden || settings.surface === 'slash') return [];
  const waiting = cases.filter(
    ({ spec }) => spec.shouldTrigger && spec.turns.every(({ input }) => !/^\s*\//.test(input)),
  );
  const message = `The skill is hidden from the model, so it is never loaded in ${count(waiting.length, 'case')} where it should trigger. Start the input with /${name}, or remove "disable-model-invocation".`;
  return waiting.slice(0, 1).map(({ line }) => ({ severity: 'warning', path, line, message }));
}

/** At most one warning for each cause, however many cases it touches. */
export async function unsentWarnings(suite: Suite, target: Target): Promise<Problem[]> {
  const files = await Promise.all(
    targetPaths(target.spec.ref).map(async (path) => {
      const content = await readContent(target.revision, path);
      return { path, text: '', ...('text' in content && content) };
    }),
  );
  const ofInstructions = inInstructions(suite, target).map(({ quoted, message }): Problem => {
    const file = files.find(({ text }) => text.includes(quoted));
    const line = file?.text.slice(0, file.text.indexOf(quoted)).split('\n').length;
    return { severity: 'warning', path: file?.path ?? suite.path, line, message };
  });
  const ofEncodings = target.spec.host.traits.readsTarget
    ? []
    : files.flatMap(({ warning }) => warning ?? []);
  return [...ofEncodings, ...ofInstructions, ...inMessages(suite, target), ...neverLoaded(suite, target)];
}
