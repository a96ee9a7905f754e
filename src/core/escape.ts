const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
// The Actions runner's string search may skip invisible characters, so none may hide inside `::` or `##[`.
const INVISIBLE_IN_COMMAND = /(?<=^|[\s#:])\p{Default_Ignorable_Code_Point}+/gu;

/** Each UTF-16 unit as `\uXXXX`, which is also how JSON spells it. */
function spelledOut(text: string): string {
  return text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * Text that is safe in a log or a terminal: control and bidi characters are spelled out, and a
 * backslash breaks whatever would read as a workflow command. Line breaks and tabs stay.
 */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(UNPRINTABLE, spelledOut)
    .replace(INVISIBLE_IN_COMMAND, spelledOut)
    .replace(/^([^\S\n]*)::/gm, '$1\\::')
    .replaceAll('##[', '##\\[');
}

/** As `plainText`, on one line. */
export function plainLine(text: string): string {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return plainText(lines.filter(Boolean).join(' ').replaceAll('\t', ' '));
}

/** Makes the output of `JSON.stringify` safe in a log or a terminal, without changing what it parses to. */
export function escapeJson(json: string): string {
  return json
    .replace(UNPRINTABLE, spelledOut)
    .replace(INVISIBLE_IN_COMMAND, spelledOut)
    .replaceAll('##[', `##${spelledOut('[')}`);
}

/** Indented JSON that is safe in a log or a terminal, and parses back to the same value. */
export function plainJson(value: unknown): string {
  return escapeJson(JSON.stringify(value, null, 2));
}

/** At most `most` UTF-16 units, ending in an ellipsis when cut. Clip first, then escape. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The first lines of a text, each clipped, and a last one that counts the rest. */
export function clipLines(text: string, mostLines: number, mostEach: number): string[] {
  const lines = text.replace(/\r?\n$/, '').split(/\r\n?|\n/);
  const shown = lines.length > mostLines + 1 ? lines.slice(0, mostLines) : lines;
  const rest = lines.length - shown.length;
  return [...shown.map((line) => clip(line, mostEach)), ...(rest > 0 ? [`… ${rest} more lines`] : [])];
}
