import { isIPv4, isIPv6 } from 'node:net';
import { type Finding, findShapes, type Passage, type Shape } from './finding.js';

/** Latin, Greek and Cyrillic. Scripts without spaces are left out, or the sentence would go too. */
const LETTER = String.raw`A-Za-z\u00c0-\u024f\u0370-\u04ff`;
const DOMAIN = new RegExp(`@(?:[${LETTER}\\d-]{1,63}\\.){1,8}[${LETTER}]{2,24}`, 'g');
const MAILBOX_CHARACTER = new RegExp(`[${LETTER}\\d_.%+'-]`);
const LONGEST_MAILBOX = 128;
const FILE_OR_VERSION =
  /^@v?\d+\.[\dx]|\.(?:png|jpe?g|gif|svg|webp|avif|ico|pdf|[cm]?js|tsx?|jsx|css|html|json|ya?ml|txt|tgz|service)$/i;
const URL_USER = /:\/\/[^\s/:@]{0,128}:[^\s/]{0,128}$/;

function findEmails(text: string): Finding[] {
  const found: Finding[] = [];
  for (const { index: at, 0: domain } of text.matchAll(DOMAIN)) {
    let start = at;
    while (at - start < LONGEST_MAILBOX && MAILBOX_CHARACTER.test(text.charAt(start - 1))) start--;
    while (start < at && "'.".includes(text.charAt(start))) start++;
    if (start === at || FILE_OR_VERSION.test(domain) || text.slice(start, at) === 'git') continue;
    if (!URL_USER.test(text.slice(Math.max(0, at - 260), at)))
      found.push({ kind: 'email', start, end: at + domain.length });
  }
  return found;
}

const AFTER_VERSION =
  /(?:version|\bver|\bv|release|build|firmware|section|clause|§)s?(?: is)?[\s"'`:=.]{0,5}$|[=~><]=$/i;
const AFTER_PRODUCT = /(?:^|\s)[A-Z][A-Za-z]+\/$/;

const IP_SHAPES: readonly Shape[] = [
  {
    kind: 'ip',
    pattern: /(?<![A-Za-z\d]|\d\.)\d{1,3}(?:\.\d{1,3}){3}(?![A-Za-z\d]|\.\d)/g,
    accept: (value, before) =>
      isIPv4(value) &&
      !/^(?:127|0|255)\./.test(value) &&
      !AFTER_VERSION.test(before) &&
      !AFTER_PRODUCT.test(before),
  },
  {
    kind: 'ip',
    // A routable address starts with a full group, which tells it from `std::bad` and `a[1::2]`.
    pattern: /(?<![a-z\d])(?!0000)[\da-f]{4}(?:::?[\da-f]{1,4}){1,7}(?:(?:\.\d{1,3}){3}|::)?(?![a-z\d])/gi,
    accept: (value) => /\d/.test(value) && isIPv6(value),
  },
];

/** E-mail and IP addresses. Loopback stays, because errors name local endpoints. */
export function findAddresses(passage: Passage): Finding[] {
  const emails = passage.text.includes('@') ? findEmails(passage.text) : [];
  return [...emails, ...findShapes(passage, IP_SHAPES)];
}
