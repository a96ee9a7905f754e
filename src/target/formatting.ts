// Whether an edit to prose changed only its blank lines and trailing spaces.

import { isDeepStrictEqual } from 'node:util';
import { splitFrontmatter, tokensIn } from './markdown.js';

export const PROSE =
  /\.(md|mdx|mdc|markdown|txt|text|rst|prompt|j2|jinja2?|hbs|handlebars|mustache|liquid|tmpl)$/i;

/** Named like prose, but read by a program: a script's files, a list of packages, or a template of code. */
const FOR_PROGRAMS =
  /(^|\/)(scripts\/.*|(requirements|constraints)[^/]*|CMakeLists)\.txt$|\.(?!(md|txt|prompt)\.)\w+\.(j2|jinja2?|hbs|handlebars|mustache|liquid|tmpl)$/i;

export function isProse(path: string): boolean {
  return PROSE.test(path) && !FOR_PROGRAMS.test(path);
}

function filledLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => line !== '');
}

const hasSameLines = (a: string, b: string): boolean => isDeepStrictEqual(filledLines(a), filledLines(b));

const CODE_TOKENS = ['codeFenced', 'codeIndented', 'codeText'];
const CODE_ELEMENT = /^ *<(pre|code|script)[\s>].*?(<\/\1>|$(?!\n))/gims;

async function codeIn(markdown: string): Promise<string[]> {
  const blocks = (await tokensIn(markdown, CODE_TOKENS)).map(({ start, end }) => markdown.slice(start, end));
  return [...blocks, ...(markdown.match(CODE_ELEMENT) ?? [])];
}

/**
 * The head's text with the baseline's blank lines and trailing spaces, which is the baseline's text unless
 * the frontmatter was edited too. Undefined when the body changed in any other way, or inside code.
 */
export async function withFormattingOf(base: string, head: string): Promise<string | undefined> {
  const [before, after] = [splitFrontmatter(base), splitFrontmatter(head)];
  if (!hasSameLines(before.body, after.body)) return undefined;
  const hasSameBody = before.body === after.body;
  if (!hasSameBody && !isDeepStrictEqual(await codeIn(before.body), await codeIn(after.body)))
    return undefined;
  const hasSameFront =
    hasSameLines(before.front, after.front) && isDeepStrictEqual(before.fields, after.fields);
  if (hasSameFront) return base;
  return hasSameBody ? undefined : after.front + before.body;
}
