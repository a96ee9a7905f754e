import type { Finding, Passage } from './finding.js';

const PASSWORD = 'pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd|pass)|密[碼码]';
const SECRET =
  'secret|(?<!(?:page|next|continuation|sync)[_ -]?)token|credentials?|authorization|cookie|(?<![a-z])auth|' +
  '(?:api|access|secret|private|auth|account|client|signing|encryption|license|master|subscription)[_ .-]?key|' +
  '(?<!(?:sort|cache|primary|foreign|partition|idempotency|public|object|s3|issue|project))_key|金鑰|密钥';
const NAME = `(?:(${PASSWORD})|${SECRET})(?:[_-]?(?:value|base|prod|\\d))?`;
/** In a pair, the word "pass" is a result or a ticket, unless it ends a name such as `db-pass`. */
export const HARMLESS_PASS = String.raw`(?<![\w./-])pass`;
/** The rest of a pair such as `"name": "password", "value"`. */
const THEN_VALUE = String.raw`(?:(?<!${HARMLESS_PASS})["']?[,\r\n]\s{0,48}["']?value)?`;
const SIGN = String.raw`["'\x60*\]]{0,3}[ \t]{0,24}(:=|=>|[=:：>]|(?<= )is:?(?= )|[是為为])\*{0,2}[ \t]{0,24}`;
const SCHEME = '(?:(?:Bearer|Basic|Token) )?';
const LONGEST_QUOTED = 512;
const QUOTED = String.raw`"(?:[^"\\\n\0]|\\.){1,${LONGEST_QUOTED}}"|'[^'\n\0]{1,${LONGEST_QUOTED}}'|\x60[^\x60\n\0]{1,${LONGEST_QUOTED}}\x60`;
/** Longer than a quoted password may be, as a cloud's session token is. */
const QUOTED_TOKEN = String.raw`["'\x60][\w+/=.~-]{${LONGEST_QUOTED + 1},}["'\x60]`;
// Ends at a space, a quote, or the next parameter of a query or a connection string.
const BARE = String.raw`(?:[^\s"'\x60\\<>&;,\0\u3000-\uffff]+(?:[&;,](?![\w-]{1,32}=))?){1,16}`;

const LEAD = `(?:${NAME}${THEN_VALUE}${SIGN}|\\bBearer |--(?:(password)|token|api-key) )${SCHEME}`;
const ASSIGNMENT = new RegExp(`${LEAD}(${QUOTED}|${QUOTED_TOKEN}|${BARE})`, 'gi');
const SECRET_LABEL = new RegExp(`${NAME}$`, 'i');
const LEADING_SCHEME = new RegExp(`^${SCHEME}`, 'i');
const ANY_ASSIGNMENT = /(?<=(\w{1,32})["']? ?[=:] ?["']?)[\w+/-]{32,128}={0,2}(?![\w+/=.-])/g;
/** Names of long random values that are not secret. */
const PUBLIC_NAME =
  /(?:ids?|sha\d*|hash|digest|checksum|integrity|etag|cursor|token|key|nonce|ref|path|file|name|https?)$/i;

/** The ids that model APIs give to replies and tool calls. */
const API_ID = /^(?:chatcmpl|call|toolu|msg|resp|req|run|thread|fc|rs)[_-]/;

const REFERENCE =
  /^(?:\$\{|\$\(|\$[A-Z_]+$|\$[a-z_]+$|\{.*\}$|<.*>$|\[.*\]$|%\w+%$|(?:process\.env|os\.environ|os\.getenv|env|secrets)[.[(]|(?:your|my)[_ -]|[*x.•…]+$)/i;
const NOT_A_PASSWORD =
  /^(?:true|false|null|none|nil|undefined|string|str|required|optional|pass(?:word)?|secret|redacted|hidden|unknown|invalid|incorrect|missing)$/i;
const CODE =
  /\[(?:A-Z|a-z|0-9)|^[A-Za-z_][\w.]*[([]|^[A-Za-z_]+(?:\.[A-Za-z_]+)+$|^[A-Z]+(?:_[A-Z\d]+)+$|^(?:https?:\/|\.{0,2}|~)\/[a-z][a-z.-]*[/.]/;

/** A variable, a template or a mask that stands where a secret would. */
function isReference(value: string): boolean {
  return REFERENCE.test(value) || NOT_A_PASSWORD.test(value);
}

/** A password whose place gives it away, as in a URL or after a flag. */
export function passwordAt(start: number, value: string): Finding[] {
  if (isReference(value)) return [];
  // `postgres:postgres@` must not take that word out of every other string.
  return [{ ...secretAt(start, value), byContext: !/^[a-z]{1,8}$/.test(value) }];
}

/** Bits a character. */
function entropyOf(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  let bits = 0;
  for (const count of counts.values()) bits -= (count / value.length) * Math.log2(count / value.length);
  return bits;
}

/** Random text keeps switching between cases and digits, and names in camel case do so rarely. */
function isJumbled(value: string): boolean {
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return runs.length > value.length * 0.3;
}

function isSecret(whole: string): boolean {
  const value = whole.slice(0, 256);
  if (value.length < 8 || /\s/.test(value) || isReference(value) || CODE.test(value)) return false;
  if (/^[\d.:TZ-]+$/.test(value)) return /^\d{16,}$/.test(value);
  const isUnlikeAWord =
    /\d/.test(value) || (value.length >= 16 && isJumbled(value)) || /^[a-z]{24,}$/.test(value);
  return isUnlikeAWord && entropyOf(value) >= 2.75;
}

/** People choose weak passwords, so entropy is not asked of one that is plainly assigned. */
function isPassword(value: string, isLiteral: boolean): boolean {
  if (value.length < 4 || isReference(value.slice(0, 256))) return false;
  return isLiteral || (value.length >= 6 && /[\d!@#$%^&*+]/.test(value) && !CODE.test(value));
}

function isRandom(name: string, value: string): boolean {
  if (name === '' || PUBLIC_NAME.test(name) || !/^[\w+/-]{32,128}={0,2}$/.test(value)) return false;
  if (API_ID.test(value)) return false;
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && isJumbled(value) && entropyOf(value) >= 4.2;
}

function secretAt(start: number, value: string): Finding {
  return { kind: 'secret', start, end: start + value.length, byContext: true };
}

function findEntry({ text, label }: Passage): Finding[] {
  const name = SECRET_LABEL.exec(label);
  if (!name) return isRandom(label, text) ? [secretAt(0, text)] : [];
  if (text.includes('\0')) return [];
  const value = text.replace(LEADING_SCHEME, '');
  return (name[1] ? isPassword(value, true) : isSecret(value))
    ? [secretAt(text.length - value.length, value)]
    : [];
}

/** Leaves out the punctuation of the sentence around the value. */
function bareValue(value: string): string {
  let end = value.length;
  while (end > 0 && '.,;:)]}'.includes(value.charAt(end - 1))) end--;
  return isReference(value.slice(0, 256)) ? value : value.slice(0, end);
}

function findInText(text: string): Finding[] {
  const found: Finding[] = [];
  ASSIGNMENT.lastIndex = 0;
  for (let match = ASSIGNMENT.exec(text); match; match = ASSIGNMENT.exec(text)) {
    const [whole, passwordName, sign, passwordFlag, written = ''] = match;
    const isQuoted = /^["'`]/.test(written);
    const value = isQuoted ? written.slice(1, -1).replace(LEADING_SCHEME, '') : bareValue(written);
    const start = ASSIGNMENT.lastIndex - (isQuoted ? value.length + 1 : written.length);
    const isLiteral = isQuoted || (sign === '=' && whole.endsWith(`=${written}`) && !CODE.test(value));
    const isFound = passwordName || passwordFlag ? isPassword(value, isLiteral) : isSecret(value);
    if (isFound) found.push(secretAt(start, value));
    // A value that is no secret may hold one, as a connection string does. Reading a long one again would be slow.
    const isReadAgain = !isFound && value.length <= (isQuoted ? LONGEST_QUOTED : 64);
    ASSIGNMENT.lastIndex = isReadAgain ? start : start + value.length;
  }
  return found;
}

/** Values that are assigned to a telling name, and very random ones under almost any name. */
export function findAssignments(passage: Passage): Finding[] {
  const random = [...passage.text.matchAll(ANY_ASSIGNMENT)]
    .filter((match) => isRandom(match[1] ?? '', match[0]))
    .map((match) => secretAt(match.index, match[0]));
  return [...findEntry(passage), ...findInText(passage.text), ...random];
}
