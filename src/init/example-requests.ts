import type { Target } from '../target/target.js';

const QUOTED = /"([^"\n]+)"|“([^”\n]+)”|「([^」\n]+)」|(?<=^|[\s(])'((?:[^'\n]|\b'\b)+)'(?!\w)/gm;
const LABELLED = /^[\s>*-]*(\p{L}+)\**\s*[:：]\**\s*(\S.*)$/u;
const USER = /^(?:user|customer|human)$/i;
/** These also introduce titles, types and descriptions of a request. */
const MAYBE_USER = /^(?:q|question|input|request|example)$/i;
const EXAMPLE_SECTION = /^#+ *(?:examples?|when to use|usage|triggers?)\b.*\n((?:(?!#).*\n?)*)/gim;

/** What follows these, to the end of the line, is what the target is not for. */
const EXCLUSION = /\b(?:(?:do not|don't|never) (?:use|trigger|invoke|activate)|not for)\b.*/gi;
const MARKUP = /\*\*|=>|->|→|\s\|\s|^[#`|]|[:：;({]$/;
const PLACEHOLDER = /\{.*\}|<.+>|\[.+\]|\$[A-Z_]{2}|\.\.\.|…|\s[XYZ](?:[\s.,?]|$)/;
const CUT_SHORT = /\s(?:an?|the|and|or|that|for|with|to|of)$/;
const FENCED = /^ *```.*?^ *```/gms;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{4}/u;
const SENTENCE = /^[¿¡]?\p{Lu}.*[.!]$|[?？]$/u;
const OPENERS = `i my we our please help how what where when which who why can could should is are does
  add analy[sz]e build cancel check compare convert create debug deploy design draft edit explain extract fill find fix
  generate get give improve list make merge plan refactor remove review run search send set show summari[sz]e tell
  test translate turn update write`;
const OPENING = new RegExp(`^(?:${OPENERS.split(/\s+/).join('|')})['’ ]`, 'i');

/** Whether it could be sent as it stands, with nothing to fill in and nothing left over from the page. */
function isWhole(text: string): boolean {
  return text.length <= 300 && ![MARKUP, PLACEHOLDER, CUT_SHORT].some((fault) => fault.test(text));
}

/** Tells a request from a keyword or a title, where nothing says that a user wrote it. */
function readsAsRequest(text: string): boolean {
  if (UNSPACED.test(text)) return true;
  return text.split(/\s+/).length >= 4 && (SENTENCE.test(text) || OPENING.test(text));
}

function quotesIn(text: string): string[] {
  return [...text.matchAll(QUOTED)].map((match) => (match.slice(1).find(Boolean) ?? '').replace(/,$/, ''));
}

function labelledRequest(line: string): string[] {
  const [, label = '', rest = ''] = LABELLED.exec(line.trim()) ?? [];
  const text = /^[*_]*["“「']/.test(rest) ? (quotesIn(rest)[0] ?? '') : rest;
  const isSaid = USER.test(label) && (/\S\s+\S+\s+\S/.test(text) || SENTENCE.test(text));
  return isSaid || ((USER.test(label) || MAYBE_USER.test(label)) && readsAsRequest(text)) ? [text] : [];
}

function quotedRequests(line: string): string[] {
  return quotesIn(line.replace(EXCLUSION, '')).filter(readsAsRequest);
}

/** The requests that a target gives as examples of what its users say. Leaves out what is in doubt. */
export function exampleRequests(target: Pick<Target, 'description' | 'instructions'>): string[] {
  const instructions = target.instructions.replaceAll('\r\n', '\n');
  // Quotes in code are strings, and those after a label are another speaker's or have been read already.
  const prose = [...instructions.replace(FENCED, '').matchAll(EXAMPLE_SECTION)]
    .flatMap(([, section = '']) => section.split('\n'))
    .filter((line) => !LABELLED.test(line));
  const requests = [
    ...instructions.split('\n').flatMap(labelledRequest),
    ...[...(target.description ?? '').split('\n'), ...prose].flatMap(quotedRequests),
  ];
  return [...new Set(requests.map((text) => text.trim()).filter(isWhole))];
}
