import type { Article } from './library.js';

export interface Passage {
  article: Article;
  /** The file's path and first heading, and the heading that the passage stands under. */
  title: string;
  /** From 1, both included. */
  lineStart: number;
  lineEnd: number;
  text: string;
}

/** A passage ends at the first blank line after this many characters, and in any case before `LONGEST`. */
const LONG_ENOUGH = 800;
const LONGEST = 2000;
const HEADING = /^#{1,6}\s/;

/** Cuts a file at its Markdown headings, and a long section at its paragraphs. */
export function passagesOf(article: Article): Passage[] {
  const name = `${article.path} ${article.lines.find((line) => HEADING.test(line)) ?? ''}`;
  const passages: Passage[] = [];
  let heading = '';
  let open: Passage | undefined;
  let hasBody = false;
  for (const [index, line] of article.lines.entries()) {
    if (line.trim() === '') continue;
    const isHeading = HEADING.test(line);
    if (isHeading) heading = line;
    const title = `${name} ${heading}`;
    for (let start = 0; start < line.length; start += LONGEST) {
      const part = line.slice(start, start + LONGEST);
      const length = open?.text.length ?? 0;
      const breaks = index + 1 - (open?.lineEnd ?? 0);
      const isFull = isHeading || length + part.length > LONGEST || (breaks > 1 && length >= LONG_ENOUGH);
      if (open && !(hasBody && isFull)) {
        Object.assign(open, { title, lineEnd: index + 1, text: open.text + '\n'.repeat(breaks) + part });
      } else {
        open = { article, title, lineStart: index + 1, lineEnd: index + 1, text: part };
        passages.push(open);
      }
      hasBody = !isHeading;
    }
  }
  return passages;
}
