import { getOrAdd } from '../core/collections.js';
import type { Regex, RegexEngine } from './regex.js';
import { normalText, readingsOf, withoutBlockEnd } from './text.js';

/** A character's code, a class of marks or spaces, or the range of ASCII. */
const NAMES_CHARACTERS = /\\[ux]|\\[pP]\{?[CMPZ]|\[:\^?ascii:\]|\{ASCII\}|[ !]-~/;
const ESCAPE_OR_CLASS = /\\.|\[(?:\\.|[^\]\\])*\]/gs;
const NOT_ASCII = /[^\0-\x7f]/gu;
const APART_FROM_WORDS = /(?<![\p{L}\p{N}])[^\0-\x7f](?![\p{L}\p{N}])/gu;

export const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Whether the pattern is about characters that the normal form would take away, as `^[^—]*$` is. */
function isAboutTypography(pattern: string): boolean {
  const singledOut = [
    ...(pattern.match(ESCAPE_OR_CLASS) ?? []),
    ...(pattern.replace(ESCAPE_OR_CLASS, ' ').match(APART_FROM_WORDS) ?? []),
  ];
  return NAMES_CHARACTERS.test(pattern) || singledOut.some((part) => normalText(part) !== part);
}

function normalPattern(pattern: string): string {
  return pattern.replace(NOT_ASCII, (character) => {
    const normal = normalText(character);
    return normal === character ? character : `(?:${escapeRegex(normal)})`;
  });
}

const prepared = new Map<string, Regex>();

/** A regular expression that sees text in its normal form. */
export function textPattern(engine: RegexEngine, written: string): Regex {
  return getOrAdd(prepared, written, () => prepare(engine, withoutBlockEnd(written).normalize()));
}

function prepare(engine: RegexEngine, pattern: string): Regex {
  if (isAboutTypography(pattern)) {
    const exact = engine(pattern);
    return { test: (text) => exact.test(text.normalize()) };
  }
  const normal = engine(normalPattern(pattern));
  return { test: (text) => readingsOf(text).some((reading) => normal.test(reading)) };
}
