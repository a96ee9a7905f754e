import { isPossiblePhoneNumber } from 'libphonenumber-js/min';
import { type Finding, findShapes, type Kind, type Passage, type Shape } from './finding.js';

function digitsOf(value: string): string {
  return value.replace(/\D/g, '');
}

function weightedSum(digits: string, weights: readonly number[]): number {
  return weights.reduce((sum, weight, index) => sum + weight * Number(digits[index]), 0);
}

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, index) => {
    const term = Number(digit) * (index % 2 === 0 ? 1 : 2);
    return total + (term > 9 ? term - 9 : term);
  }, 0);
  return sum % 10 === 0;
}

function isIban(value: string): boolean {
  const compact = value.replace(/[ -]/g, '');
  let rest = 0;
  for (const character of compact.slice(4) + compact.slice(0, 4)) {
    const number = Number.parseInt(character, 36);
    rest = (rest * (number > 9 ? 100 : 10) + number) % 97;
  }
  return rest === 1;
}

function isTaiwanId(value: string): boolean {
  const region = 'ABCDEFGHJKLMNPQRSTUVXYWZIO'.indexOf(value.charAt(0).toUpperCase()) + 10;
  return weightedSum(`${region}${value.slice(1)}`, [1, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1]) % 10 === 0;
}

function isChinaId(value: string): boolean {
  const sum = weightedSum(value, [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]);
  return '10X98765432'[sum % 11] === value.charAt(17).toUpperCase();
}

/** The DNI, and the NIE, whose first letter stands for a digit. */
function isSpainId(value: string): boolean {
  const number = digitsOf(value.replace(/^[XYZ]/, (letter) => String('XYZ'.indexOf(letter))));
  return 'TRWAGMYFPDXBNJZSQVHLCKE'[Number(number) % 23] === value.at(-1);
}

function isBrazilId(value: string): boolean {
  const digits = digitsOf(value);
  return [9, 10].every((length) => {
    const weights = Array.from({ length }, (_, index) => length + 1 - index);
    return ((weightedSum(digits, weights) * 10) % 11) % 10 === Number(digits[length]);
  });
}

const LINK = String.raw`(?:[ _-]?(?:numbers?|num|no|nr|id|code|號碼|号码|字號|[號号]))?(?: is| was|[是為为])?[\s"'\x60*:：=#.[]{0,8}$`;
const after = (names: string): RegExp => new RegExp(`(?:${names})${LINK}`, 'i');

const AFTER_REFERENCE = after(
  String.raw`order|invoice|ticket|tracking|booking|reservation|transaction|reference|\bref|\bsku|isbn|serial|timestamp|commit|訂單|订单`,
);
const AFTER_PHONE = after(
  String.raw`phone|mobile|\bcell|\btel|\bfax|whatsapp|\b(?:call|text|reach|dial)(?: (?:me|us|him|her|them))?(?: back)?(?: at| on)?|電話|电话|手機|手机`,
);
const AFTER_ID = after(
  "(?<![a-z])(?:ssn|sin|nino|bsn|cpf|dni|nric|pesel)|social[ _-]?(?:security|insurance)|national[ _-]?id|passport|aadhaa?r|tax[ _-]?id|driver'?s?[ _-]?licen[cs]e|身[分份][證证]|護照|护照",
);

const CARD_ISSUER =
  /^(?:4(?:\d{12}|\d{15}|\d{18})|(?:5[0-8]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|(?:35|6\d)\d{14,17})$/;
const IBAN_COUNTRIES: Record<number, string> = {
  15: 'NO',
  16: 'BE',
  18: 'DK|FI|FO|GL|NL',
  19: 'MK|SI',
  20: 'AT|BA|EE|KZ|LT|LU|XK',
  21: 'CH|HR|LI|LV',
  22: 'BG|BH|CR|DE|GB|GE|IE|ME|RS|VA',
  23: 'AE|GI|IL|IQ|TL',
  24: 'AD|CZ|ES|MD|PK|RO|SA|SE|SK|TN|VG',
  25: 'LY|PT|ST',
  26: 'IS|TR',
  27: 'FR|GR|IT|MC|MR|SM',
  28: 'AL|AZ|BY|CY|DO|GT|HU|LB|PL|SV',
  29: 'BR|EG|PS|QA|UA',
  30: 'JO|KW|MU',
  31: 'MT|SC',
  32: 'LC',
  33: 'RU',
};
const IBAN = Object.entries(IBAN_COUNTRIES)
  .map(([length, countries]) => `(?:${countries})\\d\\d(?:[ -]?[A-Z\\d]){${Number(length) - 4}}`)
  .join('|');

/** Not a piece of a longer word, a decimal or a dashed reference. */
function whole(kind: Kind, { source, flags }: RegExp, accept: Shape['accept'], byContext = false): Shape {
  const pattern = `(?<![A-Za-z\\d]|\\d[.-])(?:${source})(?![A-Za-z\\d]|[.-]\\d)`;
  return { kind, pattern: new RegExp(pattern, `g${flags}`), accept, byContext };
}

const isNoReference = (_value: string, before: string): boolean =>
  !AFTER_REFERENCE.test(before) && !/(?:[A-Z]-|[$€£¥])$/.test(before);
const isCard = (value: string): boolean => CARD_ISSUER.test(digitsOf(value)) && passesLuhn(digitsOf(value));
const hasDigits = (value: string, least: number, most: number): boolean =>
  digitsOf(value).length >= least && digitsOf(value).length <= most;
const startsWithDate = (value: string): boolean =>
  /^(?:\d{4}[.-]\d\d[.-]\d\d|\d\d[.-]\d\d[.-]\d{4})(?: |$)/.test(value);

const SHAPES: readonly Shape[] = [
  whole('card', /[2-6]\d{12,18}/, (value, before) => isCard(value) && !AFTER_REFERENCE.test(before)),
  whole('card', /[2-6]\d{3}([ .-])(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5})/, isCard),
  whole('card', /[46]\d{3}([ -])\d{4}\1\d{4}\1\d{4}\1\d{3}/, isCard),
  whole('iban', new RegExp(IBAN, 'i'), isIban),

  whole('id', /(?!000|666)\d{3}-(?!00)\d\d-(?!0000)\d{4}/, isNoReference), // United States
  whole('id', /[A-Z][1289]\d{8}/, (value, before) => isTaiwanId(value) && isNoReference(value, before)),
  whole('id', /[1-8]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx]/, isChinaId),
  whole(
    'id',
    /(?:\d{8}|[XYZ]-?\d{7})-?[A-Z]/,
    (value, before) => isSpainId(value) && isNoReference(value, before),
  ),
  whole('id', /\d{3}\.\d{3}\.\d{3}-\d\d/, isBrazilId),
  whole('id', /[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z] ?\d\d ?\d\d ?\d\d ?[A-D]/, isNoReference), // United Kingdom
  whole('id', /\d\d(?:0[1-9]|1[0-2])[0-3]\d-[1-4]\d{6}/, isNoReference), // South Korea
  whole('id', /[A-Z]{6}\d\d[A-EHLMPRST]\d\d[A-Z]\d{3}[A-Z]/, undefined), // Italy
  whole('id', /[A-Z]{1,2}\d{6}\([\dA]\)/, undefined), // Hong Kong
  whole('id', /[STFG]\d{7}[A-Z]/, isNoReference), // Singapore
  whole(
    'id',
    /[A-Z]{0,3}\d(?:[ .-]?\d){5,17}[A-Z]?/,
    (value, before) => AFTER_ID.test(before) && !startsWithDate(value),
    true,
  ),

  whole('phone', /(?:1[ .-])?(?:\(\d{3}\) ?\d{3}[ .-]\d{4}|[2-9]\d\d([ .-])\d{3}\1\d{4})/, isNoReference), // North America
  whole('phone', /1[3-9]\d([ -])\d{4}\1\d{4}/, isNoReference), // China
  whole(
    'phone',
    /0[1-9]([ .])\d\d(?:\1\d\d){3}/,
    (value, before) => !/\d $/.test(before) && isNoReference(value, before),
  ), // France
  // Most other countries dial a 0 before the area code.
  whole(
    'phone',
    /(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3}[ -])(?:\d{3,4}[ -]\d{3,4}|\d{6,8})/,
    (value, before) => hasDigits(value, 9, 12) && !/\d[ :/]$/.test(before) && isNoReference(value, before),
  ),
  // A bare mobile number of Taiwan or China, in Chinese text.
  whole(
    'phone',
    /09\d{8}|1[3-9]\d{9}/,
    (value, before) => /[\u4e00-\u9fff]/.test(before) && isNoReference(value, before),
    true,
  ),
  whole(
    'phone',
    /\+?\(?\d(?:\)?[ .-]?\(?\d){6,14}/,
    (value, before) => AFTER_PHONE.test(before) && !startsWithDate(value),
    true,
  ),
];

const CANDIDATE = /(?<![A-Za-z\d+])\+[1-9](?:[ .()\u00a0-]{0,3}\d){6,17}/g;
const AMOUNT = /^\+\d+\.\d{1,2}$|^\+\d{1,3}\.\d{1,7}$|^\+\d{4}-\d\d-\d\d/;

/** The candidate may run on into the next number of the sentence, so groups are dropped from its end. */
function phoneIn(candidate: string): string | undefined {
  const ends = [...candidate.matchAll(/\d+/g)].map((group) => group.index + group[0].length).reverse();
  return ends
    .map((end) => candidate.slice(0, end))
    .find((number) => digitsOf(number).length >= 7 && isPossiblePhoneNumber(number));
}

/** Numbers written with `+`, of a length that their country uses. */
function findInternationalPhones(text: string): Finding[] {
  return [...text.matchAll(CANDIDATE)].flatMap(({ index: start, 0: candidate }) => {
    const number = AMOUNT.test(candidate) ? undefined : phoneIn(candidate);
    return number ? { kind: 'phone', start, end: start + number.length } : [];
  });
}

const CARD_CODE = `cv[vcn]2?(?![a-z])|(?<![a-z])csc|security[ _-]?code|card[ _-]?(?:code|verification(?:[ _-]?value)?)|安全[碼码]`;
const PIN = '(?<![a-z])pin|(?:card|atm|user|new|old)pin';
const NAMES_A_CODE = new RegExp(`${CARD_CODE}|${PIN}`, 'i');
const AFTER_CARD_CODE = after(CARD_CODE);
const AFTER_PIN = after(PIN);

/** Too short to have a form, so only their names give them away. */
const CODES: readonly Shape[] = [
  whole('card', /\d{3,4}/, (_value, before) => AFTER_CARD_CODE.test(before), true),
  whole('secret', /\d{4,8}/, (_value, before) => AFTER_PIN.test(before), true),
];

/** In about one of 6,000, a piece has the form of a phone number or an IBAN. */
const UUID = /(?<![\da-f])[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?![\da-f])/gi;

/** Cards and their codes, IBANs, national ids and phone numbers. */
export function findPersonalNumbers({ text: written, label }: Passage): Finding[] {
  if (!/\d/.test(written)) return [];
  const text = written.replace(UUID, (id) => 'x'.repeat(id.length));
  const passage = { text, label };
  const codes = NAMES_A_CODE.test(label) || NAMES_A_CODE.test(text) ? findShapes(passage, CODES) : [];
  const hasEnoughDigits = /\d(?:\D{0,5}\d){5}/.test(text);
  return hasEnoughDigits
    ? [...codes, ...findShapes(passage, SHAPES), ...findInternationalPhones(text)]
    : codes;
}
