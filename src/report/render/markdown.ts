import { markdownTable } from 'markdown-table';
import { clip, clipLines, plainLine, plainText } from '../../core/escape.js';

// GitHub finds these in the rendered text, where a backslash is already gone. Only code is left alone.
const LIVE_WORD = /@.|#\d|gh-\d|:\/\/|www\.|:[\w+-]*[a-z][\w+-]*:|\b(?=\d*[a-f])[\da-f]{7,40}\b|`/i;
const MARKUP =
  /\\(?=[!-/:-@[-`{-~]|$)|[*~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?! )|&(?=#?\w+;)|(?<=\])\(/gu;

/** The publisher searches raw bodies for its marker, so it may not appear even in code. */
function withoutMarker(text: string): string {
  return text.replace(/<!--(?=\s*stepgate)/gi, '<!-\\-');
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function codeSpan(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return `${ticks}${padding}${text}${padding}${ticks}`;
}

/** A name or a path, as inline code. */
export function code(text: string, most = 200): string {
  return codeSpan(withoutMarker(plainLine(clip(text, most))) || '""');
}

/** Runs of a line that alternate between text and code, starting with text. */
function runsOf(line: string): string[] {
  const runs = [''];
  const add = (text: string, isCode: boolean): void => {
    if (text === '') return;
    if (isCode === (runs.length % 2 === 0)) runs[runs.length - 1] += text;
    else runs.push(text);
  };
  for (const [index, part] of line.split(/(?<!`)`([^`]+)`(?!`)/).entries()) {
    if (index % 2 === 1 || !LIVE_WORD.test(part)) {
      add(part, index % 2 === 1);
      continue;
    }
    for (const word of part.split(/( )/)) {
      const [, before = '', core = '', after = ''] = LIVE_WORD.test(word)
        ? (/^(["'(]*)(.+?)(["'),.;]{0,4})$/.exec(word) ?? [])
        : [word, word];
      add(before, false);
      add(core, true);
      add(after, false);
    }
  }
  return runs;
}

/**
 * A sentence on one line, escaped no more than it must be. Code spans in it stay code, and a word
 * that GitHub would turn into a mention, a link or an image becomes code.
 */
export function prose(text: string, most = 600): string {
  const line = plainLine(clip(text, most));
  // One dollar sign is a price; two may be read as mathematics.
  const hasDollars = line.indexOf('$') !== line.lastIndexOf('$');
  const escaped = runsOf(line).map((run, index) => {
    if (index % 2 === 1) return codeSpan(run);
    const inert = run.replace(MARKUP, '\\$&');
    return hasDollars ? inert.replaceAll('$', '\\$') : inert;
  });
  // Joining runs can bring the parts of a marker or a command together, so they are looked for last.
  return withoutMarker(plainText(escaped.join('')))
    .replace(/^[#>+\-=[:|]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** A code block that its content cannot close. It must start at the left margin. */
export function fence(lines: readonly string[], language = 'text'): string {
  const body = withoutMarker(plainText(lines.join('\n')));
  const ticks = backticksAround(body, 3);
  return `${ticks}${language}\n${body}\n${ticks}`;
}

/** A list item. Lines after the text's first keep their layout, in a code block. `lead` is Markdown. */
export function bullet(text: string, lead = ''): string {
  const [first = '', ...rest] = clipLines(text.trim(), 30, 1000);
  const item = `- ${lead}${prose(first, 1000)}`;
  return rest.length > 0 ? `${item}\n\n${fence(rest)}\n` : item;
}

/** A table's lines: the header, the rule, then one for each row. Cells are Markdown. */
export function tableLines(rows: readonly (readonly string[])[]): string[] {
  // Parsers disagree on whether `\\|` ends a cell, so a backslash is kept apart from the pipe.
  const cell = (text: string): string => text.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
  const cells = rows.map((row) => row.map(cell));
  return markdownTable(cells, { alignDelimiters: false }).split('\n');
}

/** `label` is Markdown. Without an address it stands alone. */
export function link(label: string, url: string | undefined): string {
  if (!url) return label;
  const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `[${label}](${plainLine(url).replace(/[ ()<>\\|`]/g, percent)})`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
