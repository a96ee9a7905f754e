import { InputError } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import { readOptionalFrontmatter } from './frontmatter.js';

/** A part of a text, by offsets. The end is not in it. */
export interface Span {
  start: number;
  end: number;
}

/** Where micromark's tokens of these types stand, in the order in which they start. */
export async function tokensIn(
  markdown: string,
  types: readonly string[],
): Promise<(Span & { type: string })[]> {
  const { parse, postprocess, preprocess } = await import('micromark');
  // Prompts put fences and lists inside tags such as <example>, where CommonMark would see only HTML.
  const parser = parse({ extensions: [{ disable: { null: ['htmlFlow'] } }] });
  return postprocess(parser.document().write(preprocess()(markdown, undefined, true)))
    .filter(([edge, { type }]) => edge === 'enter' && types.includes(type))
    .map(([, { type, start, end }]) => ({ type, start: start.offset, end: end.offset }));
}

/** What lies between two lines of `---` and is no YAML counts as part of the body. */
export function splitFrontmatter(text: string): { front: string; fields: JsonObject; body: string } {
  try {
    const { fields, body } = readOptionalFrontmatter('', text);
    return { front: text.slice(0, text.length - body.length), fields, body };
  } catch (error) {
    if (error instanceof InputError) return { front: '', fields: {}, body: text };
    throw error;
  }
}
