// Cuts a prompt into instructions, and removes any of them. Headings, tags and frontmatter are none, and always stay.

import { type Span, splitFrontmatter, tokensIn } from '../../target/markdown.js';

/** A paragraph or list item with more characters than this is cut into its sentences. */
const LONG_PARAGRAPH = 160;
/** A shorter line was ended on purpose, and not to wrap it. */
const WRAPPED_LINE = 60;
const TAG_ALONE = /^<\/?[\w:-]+(\s[^<>]*)?>$/;
const WORD = /[\p{L}\p{N}]/u;

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/** Prompts often give each rule, and each row of a table, a line of its own with no blank line between. */
function wrapsInto(line: string, next: string): boolean {
  if ([line, next].some((text) => TAG_ALONE.test(text) || text.startsWith('|'))) return false;
  return !/[.!?。！？]$/.test(line) && (line.length >= WRAPPED_LINE || /^\p{Ll}/u.test(next));
}

function trimmed(text: string, { start, end }: Span): Span {
  const own = text.slice(start, end);
  return { start: end - own.replace(/^[\s>]+/, '').length, end: start + own.trimEnd().length };
}

/** A paragraph's lines, with those that only wrap joined. */
function linesOf(text: string, { start, end }: Span): Span[] {
  const lines: Span[] = [];
  let last = '';
  for (const { 0: written, index } of text.slice(start, end).matchAll(/.+/g)) {
    const span = trimmed(text, { start: start + index, end: start + index + written.length });
    const line = text.slice(span.start, span.end);
    const before = wrapsInto(last, line) ? lines.pop() : undefined;
    lines.push({ start: (before ?? span).start, end: span.end });
    last = line;
  }
  return lines;
}

function sentencesOf(text: string, span: Span): Span[] {
  if (span.end - span.start <= LONG_PARAGRAPH) return [span];
  // Same length, but with nothing that would end a sentence too early.
  const plain = text
    .slice(span.start, span.end)
    .replace(/`[^`]*`|\b(?:e\.g|i\.e|vs|Mrs?|Ms|Dr)\./g, (inside) => 'X'.repeat(inside.length))
    .replaceAll('\n', ' ');
  return [...SENTENCES.segment(plain)].map(({ index, segment }) =>
    trimmed(text, { start: span.start + index, end: span.start + index + segment.length }),
  );
}

/** In order. Each is a fence, a paragraph or list item, a line that stands alone, or a sentence of a long one. */
export async function instructionsIn(markdown: string): Promise<Span[]> {
  const { front, body } = splitFrontmatter(markdown);
  const blocks = await tokensIn(body, ['paragraph', 'codeFenced', 'codeIndented']);
  return blocks
    .flatMap(({ type, ...span }) =>
      type === 'paragraph' ? linesOf(body, span).flatMap((line) => sentencesOf(body, line)) : [span],
    )
    .filter(({ start, end }) => WORD.test(body.slice(start, end)) && !TAG_ALONE.test(body.slice(start, end)))
    .map(({ start, end }) => ({ start: front.length + start, end: front.length + end }));
}

const GONE = '\0';
/** Nothing is left of it but its list or quote marks. */
const EMPTIED_LINE = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)*(?:\0[ \t]*)+(?:\n|$)/gm;

/** The text as someone would leave it who deleted these instructions. */
export function withoutSpans(text: string, spans: readonly Span[]): string {
  const sorted = spans.toSorted((a, b) => a.start - b.start);
  return [...sorted, { start: text.length }]
    .map(({ start }, index) => text.slice(sorted[index - 1]?.end ?? 0, start))
    .join(GONE)
    .replace(EMPTIED_LINE, '')
    .replace(/(?: ?\0)+(?=\n|$)|\0 ?/g, '');
}
