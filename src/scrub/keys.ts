import { passwordAt } from './assignments.js';
import { type Finding, findShapes, type Passage, type Shape } from './finding.js';

const PEM_START = /-----BEGIN ?[A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g;
// The end line is optional, because a key that was cut off is still most of a key.
const PEM_PART =
  /(?:\s|\\{1,4}[nr]){0,80}(?:(-----END[A-Z\d ]{1,48}-----)|(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,80}|([A-Za-z\d+/=]{16,})|[A-Za-z\d+/=]{1,15}(?=[\s\\nr]{0,80}(?:=\w{4}\s{1,4})?-----END))/y;
const PEM_END = /-----END ?[A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g;
/** Read backwards from an end line: full lines, then a short one and a checksum. */
const LINES_BEFORE = /(?<=((?:[A-Za-z\d+/=]{16,}\s{1,80}){1,400}(?:[A-Za-z\d+/=]{1,15}\s{1,80}){0,2}))/y;

function findPemFromHeader(text: string): Finding[] {
  const found: Finding[] = [];
  for (const { index: start, 0: header } of text.matchAll(PEM_START)) {
    let end = start + header.length;
    PEM_PART.lastIndex = end;
    for (let part = PEM_PART.exec(text); part; part = part[1] ? null : PEM_PART.exec(text)) {
      end = PEM_PART.lastIndex;
      // A line of the key may be quoted elsewhere without its header.
      if (part[2]) found.push({ kind: 'secret', start: end - part[2].length, end, byContext: true });
    }
    if (end > start + header.length) found.push({ kind: 'secret', start, end });
  }
  return found;
}

/** The last lines of a log may hold a key without its header. */
function findPemFromEndLine(text: string): Finding[] {
  return [...text.matchAll(PEM_END)].flatMap(({ index, 0: endLine }) => {
    LINES_BEFORE.lastIndex = index;
    const lines = LINES_BEFORE.exec(text)?.[1];
    return lines ? { kind: 'secret', start: index - lines.length, end: index + endLine.length } : [];
  });
}

/** Keys that secretlint lacks, or knows only at one exact length. */
const KEYS = [
  /sk-(?:proj|svcacct|admin|ant|or|lf)-[\w-]{20,}/, // OpenAI, Anthropic, OpenRouter, Langfuse
  /sk-(?=[a-z]{0,40}[A-Z\d])[A-Za-z\d]{20,}/, // DeepSeek and other compatible endpoints
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])/,
  /(?:gh[pousr]|hf|r8|gsk|npm|pplx|xai|tvly|whsec|sbp|fw)[_-](?=[a-z]{0,40}[A-Z\d])[A-Za-z\d]{30,}(?![\w.-]{0,9}_)/,
  /github_pat_\w{30,}/,
  /[sr]k_(?:live|test)_[A-Za-z\d]{16,}/, // Stripe
  /whsec_[A-Za-z\d+/]{24,}={0,2}/,
  /AIza[\w-]{35,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{24,}/, // Google
  /nvapi-[\w-]{40,}|lsv2_(?:pt|sk)_\w{32,}|pcsk_\w{40,}/, // NVIDIA, LangSmith, Pinecone
  /pypi-AgE[\w-]{40,}|rubygems_[\da-f]{48}/,
  /do[opr]_v1_[\da-f]{64}|dp\.(?:pt|st|sa)\.[\w.-]{40,}|sb_secret_[\w-]{20,}/, // DigitalOcean, Doppler, Supabase
  /SK[\da-f]{32}(?!\w)|key-[\da-f]{32}(?!\w)|[\da-f]{32}-us\d{1,2}(?!\w)/, // Twilio, Mailgun, Mailchimp
  /SG\.[\w-]{20,24}\.[\w-]{39,}/, // SendGrid
  /xox[abeoprs]-\d[\w-]{16,}/, // Slack
  /sq0(?:atp|csp)-[\w-]{22,}|ATATT3[\w=-]{40,}|PMAK-[\da-f-]{59}|sntry[su]_[\w+/=]{40,}/,
  /gl(?:rt|dt|ptt|cbt)-[\w-]{20,}|AGE-SECRET-KEY-1[A-Z\d]{58}/,
  /(?:bot)?\d{8,10}:AA[\w-]{33,}/, // Telegram
].map((pattern) => pattern.source);

const secret = (pattern: RegExp, more: Partial<Shape> = {}): Shape => ({ kind: 'secret', pattern, ...more });

const KEY_SHAPES: readonly Shape[] = [
  secret(new RegExp(`(?<![A-Za-z\\d])(?:${KEYS.join('|')})`, 'g')),
  secret(/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g), // JSON Web Token
  secret(/(?<=discord(?:app)?\.com\/api\/webhooks\/\d{1,24}\/)[\w-]{30,}/g, { byContext: true }),
  secret(/(?<=[?&](?:sig|X-Amz-Signature|X-Goog-Signature)=)[\w%+/=-]{20,}/g, { byContext: true }),
];

const URL_PASSWORD = /(:\/\/[^\s:/@"'\0]{0,128}:)([^\s/"\0]{1,256})@(?=[\w[\0])/g;

function findUrlPasswords(text: string): Finding[] {
  return [...text.matchAll(URL_PASSWORD)].flatMap(({ index, 1: lead = '', 2: password = '' }) =>
    passwordAt(index + lead.length, password),
  );
}

export function findKeys(passage: Passage): Finding[] {
  const { text } = passage;
  return [
    ...findShapes(passage, KEY_SHAPES),
    ...(text.includes('://') ? findUrlPasswords(text) : []),
    ...(text.includes('PRIVATE KEY') ? [...findPemFromHeader(text), ...findPemFromEndLine(text)] : []),
  ];
}
