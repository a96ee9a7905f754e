import type { LineCounter, YAMLError } from 'yaml';
import { LIMITS } from '../core/limits.js';

const QUOTE_IT = 'Put text that holds ": " or starts with a symbol in quotes.';
const ADVICE: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  BAD_DQ_ESCAPE: 'Put text with backslashes in single quotes.',
};

/** Slips that the parser notices only on later lines, or in words that do not name them. */
const SLIPS: [RegExp, string][] = [
  [/^```/m, 'This line is a Markdown code fence. Remove it, and its partner.'],
  [/^ *\t+ *[^\s#"]/m, 'This line is indented with a tab. YAML takes only spaces.'],
  [/^[ -]*(?:\w+:)?\u00a0/m, 'This line has a no-break space where YAML needs a plain one. Type it again.'],
];

/** Syntax errors in plain words, one a line. */
export function explainYamlErrors(
  errors: YAMLError[],
  text: string,
  lines: LineCounter,
): Map<number, string> {
  const messages = new Map<number, string>();
  if (errors.length === 0) return messages;
  for (const [pattern, message] of SLIPS) {
    const offset = text.search(pattern);
    if (offset >= 0) messages.set(lines.linePos(offset).line, message);
  }
  for (const { code, message, pos } of errors) {
    const { line } = lines.linePos(pos[0]);
    if (messages.has(line)) continue;
    if (code === 'MULTIPLE_DOCS')
      messages.set(line, 'A second YAML document starts here. Remove the "---" line.');
    else if (code === 'RESOURCE_EXHAUSTION')
      messages.set(line, `This nests more than ${LIMITS.nesting} levels deep. Flatten it.`);
    else messages.set(line, `This is not valid YAML: ${message}. ${ADVICE[code] ?? ''}`.trim());
  }
  return messages;
}
