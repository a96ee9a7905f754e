import type { Report } from '../gate/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { escapeJson } from './escape.js';

/** The report, its targets, one target, its cases. */
const LEVELS_ABOVE_A_CASE = 4;
const PIECE_LENGTH = 32_768;

/** The text of `JSON.stringify(value, null, 2)`, with this many levels taken apart. */
function* fragments(value: unknown, levels: number, newLine: string): Generator<string> {
  const isOpened = levels > 0 && typeof value === 'object' && value !== null;
  const entries = isOpened ? Object.entries(value).filter(([, item]) => item !== undefined) : [];
  if (entries.length === 0) {
    yield JSON.stringify(value, null, 2).replaceAll('\n', newLine);
    return;
  }
  const isList = Array.isArray(value);
  const inner = `${newLine}  `;
  yield isList ? '[' : '{';
  for (const [index, [key, item]] of entries.entries()) {
    yield `${index > 0 ? ',' : ''}${inner}${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* fragments(item, levels - 1, inner);
  }
  yield `${newLine}${isList ? ']' : '}'}`;
}

/** `plainJson` of the report and a line break, in pieces, so that a large one is never held whole. */
export function* jsonPieces(report: Scrubbed<Report>): Generator<string> {
  let piece = '';
  for (const fragment of fragments(report, LEVELS_ABOVE_A_CASE, '\n')) {
    piece += fragment;
    if (piece.length < PIECE_LENGTH) continue;
    yield escapeJson(piece);
    piece = '';
  }
  yield `${escapeJson(piece)}\n`;
}
