import type { JsonObject } from '../../core/json.js';
import { baseType, commaSeparated, isHonoured, REFUSED_TYPES } from './types.js';

const SHORTHANDS: Record<string, string> = { fn: 'javascript', eval: 'javascript', grade: 'llm-rubric' };
const CELL =
  /^((?:not-)?(?:similar:(?:cosine|dot|euclidean)\b|(?:trajectory:)?[a-z\d-]+))(?:\((\d+(?:\.\d+)?)\))?(?::(.*))?$/s;
/** promptfoo's threshold for a cell that gives none, even where it counts edits or milliseconds. */
const CELL_THRESHOLDS: Record<string, number> = { latency: 0.75, levenshtein: 0.75, similar: 0.8 };

/** The assertion that an `__expected` cell spells. A cell that names no type must equal the output. */
export function assertionFromCell(cell: string): JsonObject {
  if (/^file:\/\/.*\.(?:[cm]?[jt]s|py)(?::\w+)?$/.test(cell)) return { type: 'javascript', value: cell };
  const [, name = '', amountWritten, rest] = CELL.exec(cell) ?? [];
  const type = rest !== undefined && Object.hasOwn(SHORTHANDS, name) ? (SHORTHANDS[name] ?? name) : name;
  const base = baseType(type);
  const isType =
    isHonoured(base) || (REFUSED_TYPES.has(base) && !/^(?:human|select-best|max-score)$/.test(base));
  if (!isType) return { type: 'equals', value: cell };
  const threshold =
    amountWritten === undefined ? CELL_THRESHOLDS[type.replace(/^not-/, '')] : Number(amountWritten);
  const value = rest && /-(?:any|all)$/.test(base) ? (commaSeparated(rest) ?? rest) : rest?.trim();
  return { type, ...(value !== undefined && { value }), ...(threshold !== undefined && { threshold }) };
}
