// The one normal form of text. It is applied when matching, so suites and reports keep what was written.

import { canonicalJson, type Json, mapLeaves } from '../core/json.js';

const NOT_ASCII = /[^\0-\x7f]/;
const WORDLIKE = /[\p{L}\p{N}]/u;
const ZERO_WIDTH_SPACE = '\u200b';

const LOOK_ALIKES: [RegExp, string][] = [
  [/\p{Default_Ignorable_Code_Point}/gu, ''],
  [/[‘’‚‛ʼ´′]/g, "'"],
  [/[“”„‟«»″]/g, '"'],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[\u0085\u2028\u2029]/g, '\n'],
];

/** Text without the differences that typography makes. Letter case and layout stay. */
export function normalText(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  const plain = LOOK_ALIKES.reduce((rest, [pattern, mark]) => rest.replace(pattern, mark), text);
  // Powers, fractions and symbols are left out, or 10² would be 102, and Acme™ another word.
  return plain.replace(/[^\p{No}\p{So}]+/gu, (run) => run.normalize('NFKC'));
}

/** The normal forms of an agent's text. A zero-width space may stand inside a word, or between two. */
export function readingsOf(text: string): string[] {
  const spaced = text.includes(ZERO_WIDTH_SPACE) ? [text.replaceAll(ZERO_WIDTH_SPACE, ' ')] : [];
  return [text, ...spaced].map(normalText);
}

/** Without the line break that ends a YAML block. One that a pattern escapes, or offers as a choice, stays. */
export function withoutBlockEnd(text: string): string {
  return text.endsWith('\n') ? text.replace(/(?<=[^\s\\|])\n$/, '') : text;
}

/** For text with no letter or digit, such as a banned dash, which is about those very characters. */
function asMarks(text: string): string {
  return text.normalize().replace(/[\ufe0e\ufe0f]/g, '');
}

function caseless(text: string): string {
  const lower = text.toLowerCase();
  return NOT_ASCII.test(lower) ? lower.replaceAll('ς', 'σ').replaceAll('i\u0307', 'i') : lower;
}

const onOneLine = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ');

/** Whether the text holds the phrase, in any letter case and however its lines are wrapped. */
export function holdsPhrase(text: string, written: string): boolean {
  const phrase = withoutBlockEnd(written);
  if (!WORDLIKE.test(phrase)) return asMarks(text).includes(asMarks(phrase));
  // A phrase that starts with a line break asks for the start of a line.
  const fold = phrase.startsWith('\n') ? caseless : (part: string): string => onOneLine(caseless(part));
  const wanted = fold(normalText(phrase));
  return readingsOf(text).some((reading) => fold(reading).includes(wanted));
}

/** Layout counts here, since it does in code and in files. */
function wholeForm(text: string): string {
  const lines = withoutBlockEnd(text.replaceAll('\r\n', '\n'));
  return WORDLIKE.test(lines) ? normalText(lines) : asMarks(lines);
}

export function isSameText(expected: string, text: string): boolean {
  if (expected === text) return true;
  const wanted = wholeForm(expected);
  return [text, text.replaceAll(ZERO_WIDTH_SPACE, ' ')].some((reading) => wholeForm(reading) === wanted);
}

/** Whether two values are equal once each text in them is in its normal form. */
export function isSameValue(expected: Json, value: Json, formOf = wholeForm): boolean {
  const normal = (leaf: Json): Json => {
    if (typeof leaf === 'string') return formOf(leaf);
    // 1e18 is read as a number, and the same written out in full as text.
    return typeof leaf === 'number' && Math.abs(leaf) > Number.MAX_SAFE_INTEGER ? String(leaf) : leaf;
  };
  return canonicalJson(mapLeaves(expected, normal)) === canonicalJson(mapLeaves(value, normal));
}
