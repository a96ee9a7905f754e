import type { Json } from '../../core/json.js';

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Python's `str()`. JSON does not tell 5.0 from 5, so a whole number prints as an integer. */
export function pythonStr(value: Json): string {
  return typeof value === 'string' ? value : pythonRepr(value);
}

export function pythonRepr(value: Json): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return Number.isSafeInteger(value) ? String(value) : floatRepr(value);
  if (typeof value === 'string') return stringRepr(value);
  if (Array.isArray(value)) return `[${value.map(pythonRepr).join(', ')}]`;
  return dictRepr(Object.entries(value).map(([key, item]) => [key, pythonRepr(item)]));
}

/** From keys and the reprs of their values. */
export function dictRepr(entries: readonly (readonly [string, string])[]): string {
  return `{${entries.map(([key, repr]) => `${stringRepr(key)}: ${repr}`).join(', ')}}`;
}

export function floatRepr(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  if (Object.is(value, -0)) return '-0.0';
  const size = Math.abs(value);
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return value.toExponential().replace(/(?<=e.)\d$/, '0$&');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

function stringRepr(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = text.replace(/['\\]|(?! )[\p{C}\p{Z}]/gu, (character) => {
    if (character === "'") return quote === "'" ? "\\'" : character;
    const code = character.codePointAt(0) ?? 0;
    const [letter, digits] = code < 0x100 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
    return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(digits, '0')}`;
  });
  return quote + body + quote;
}

const WORD = '\\p{L}\\p{N}_';
const SPACE = '\\p{Z}\\t-\\r\\x1c-\\x1f\\x85';
const SETS: Record<string, string> = { w: WORD, d: '\\p{Nd}', s: SPACE };
const AFTER_WORD = `(?<=[${WORD}])`;
const NOT_AFTER_WORD = `(?<![${WORD}])`;
const BOUNDARIES: Record<string, string> = {
  b: `(?:${AFTER_WORD}(?![${WORD}])|${NOT_AFTER_WORD}(?=[${WORD}]))`,
  B: `(?:${AFTER_WORD}(?=[${WORD}])|${NOT_AFTER_WORD}(?![${WORD}]))`,
};
const ESCAPE = String.raw`\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])`;
const TOKEN = String.raw`${ESCAPE}|\[\^?\]?(?:\\[^]|[^\]\\])*\]|\(\?#[^)]*\)|\{(?:\d+|\d*,\d*)\}|[{}\]$]`;

/**
 * Rewrites a pattern of Python's `re` for the regex engine, to be tested and not to capture. In Python,
 * `\w`, `\d`, `\s` and `\b` know all of Unicode, and `$` also matches before a last line break.
 */
export function fromPythonRegex(pattern: string): string {
  const [prefix = '', flags = ''] = /^\(\?([aimsux]+)\)/.exec(pattern) ?? [];
  const isAscii = flags.includes('a');
  const isMultiline = flags.includes('m') || /\(\?[a-z]*m[a-z]*:/.test(pattern);
  const tokens = new RegExp(flags.includes('x') ? `${TOKEN}|#.*|[ \\t-\\r]` : TOKEN, 'gu');
  const body = pattern.slice(prefix.length).replace(tokens, (token) => {
    if (token.startsWith('\\')) return escapeOutsideSet(token, isAscii);
    if (token.startsWith('[')) return characterSet(token, isAscii);
    if (token === '$') return isMultiline ? token : '(?:\\n?\\z)';
    if (/^[{}\]]$/.test(token)) return literal(token);
    return token.startsWith('{') ? token.replace('{,', '{0,') : '';
  });
  const kept = flags.replace(/[aux]/g, '');
  return kept ? `(?${kept})${body}` : body;
}

function escapeOutsideSet(token: string, isAscii: boolean): string {
  const letter = token.slice(1);
  if (letter === 'Z') return '\\z';
  const set = isAscii ? undefined : SETS[letter.toLowerCase()];
  if (set) return `[${letter === letter.toLowerCase() ? '' : '^'}${set}]`;
  return (isAscii ? undefined : BOUNDARIES[letter]) ?? plainEscape(token);
}

function characterSet(token: string, isAscii: boolean): string {
  const isNegated = token.startsWith('[^');
  const members = token.slice(isNegated ? 2 : 1, -1);
  // `[\w\W]` means anything. A set cannot hold a negated set, so there both halves stay as they are.
  const keepsSets = isAscii || /\\[WDS]/.test(members);
  const body = members.replace(new RegExp(`${ESCAPE}-?|[[\\]]`, 'gu'), (member) => {
    if (!member.startsWith('\\')) return literal(member);
    const dash = member.length > 2 && member.endsWith('-') ? '-' : '';
    const escaped = dash ? member.slice(0, -1) : member;
    const set = SETS[escaped.slice(1)];
    if (set) return (keepsSets ? escaped : set) + (dash && literal(dash));
    return (escaped === '\\b' ? '\\x08' : plainEscape(escaped)) + dash;
  });
  return `[${isNegated ? '^' : ''}${body}]`;
}

function plainEscape(token: string): string {
  const escaped = token.slice(1);
  if (escaped === 'a') return '\\x07';
  if (/^[a-z\d]$/i.test(escaped)) return token;
  if (!/^u./i.test(escaped)) return literal(escaped);
  const code = Number.parseInt(escaped.slice(1), 16);
  return code > 0x10ffff ? token : literal(String.fromCodePoint(code));
}

/** In a spelling that RE2 and JavaScript's Unicode mode both read. */
function literal(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 ? `\\x${code.toString(16).padStart(2, '0')}` : character;
}
