// What JavaScript and Python do to a string's text.

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', '\n': '' };

const character = (digits: string, radix: number): string =>
  String.fromCodePoint(Math.min(Number.parseInt(digits, radix), 0x10ffff));

export function unescapeJavaScript(text: string): string {
  return text.replace(
    /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]+\})|([0-3][0-7]{0,2})|(.))/gs,
    (_escape, hex?: string, octal?: string, other = '') => {
      if (hex) return character(hex.replace(/[xu{}]/g, ''), 16);
      return octal ? character(octal, 8) : (CONTROLS[other] ?? other);
    },
  );
}

/** Python keeps the backslash of an escape that it does not know. */
export function unescapePython(text: string): string {
  return text.replace(
    /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|([0-7]{1,3})|(.))/gs,
    (whole, hex?: string, octal?: string, other = '') => {
      if (hex) return character(hex.slice(1), 16);
      if (octal) return character(octal, 8);
      if (other === 'a') return '\x07';
      return CONTROLS[other] ?? (`\\'"`.includes(other) ? other : whole);
    },
  );
}

function withoutMargin(text: string, indents: string[]): string {
  let margin = indents[0] ?? '';
  for (const indent of indents) while (!indent.startsWith(margin)) margin = margin.slice(0, -1);
  return text
    .split('\n')
    .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line))
    .join('\n');
}

/** As the `dedent` package: lines with no indentation do not count, and the ends are trimmed. */
export function dedentJavaScript(text: string): string {
  return withoutMargin(text, text.match(/^[ \t]+(?=\S)/gm) ?? []).trim();
}

/** As `textwrap.dedent`. */
export function dedentPython(text: string): string {
  return withoutMargin(text.replace(/^[ \t]+$/gm, ''), text.match(/^[ \t]*(?=\S)/gm) ?? []);
}

/** As `str.strip`, `lstrip` and `rstrip`. Without characters, it strips white space. */
export function stripPython(text: string, method: string, characters?: string): string {
  const letters = [...text];
  const isKept = (letter: string): boolean => !(characters?.includes(letter) ?? /\s/.test(letter));
  const first = letters.findIndex(isKept);
  if (first < 0) return '';
  const end = method === 'lstrip' ? undefined : letters.findLastIndex(isKept) + 1;
  return letters.slice(method === 'rstrip' ? 0 : first, end).join('');
}
