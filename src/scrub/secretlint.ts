import type { Finding } from './finding.js';

/**
 * For each rule in use, text without which it cannot match. It spares most runs from loading
 * secretlint, and a test fails when the preset gains a rule that is not listed here.
 */
export const TRIGGERS: Readonly<Record<string, RegExp>> = {
  aws: /(?:SECRET|[sS]ecret)_?(?:ACCESS|[aA]ccess)/,
  npm: /npm_/,
  slack: /xox.-|xapp-|\/[sS][eE][rR][vV][iI][cC][eE][sS]\/[tT]/,
  openai: /T3BlbkFJ/,
  anthropic: /sk-ant-/,
  groq: /gsk_/,
  huggingface: /hf_/,
  linear: /lin_api_/,
  notion: /ntn_/,
  privatekey: /PRIVATE KEY/,
  sendgrid: /SG\./,
  shopify: /shp(?:pa|ca|at|ss)_/,
  stripe: /k_(?:live|test)_/,
  github: /gh[pousr]_|github_pat_/,
  gitlab: /glpat-/,
  grafana: /glc_|glsa_/,
  '1password': /ops_ey/,
  'hashicorp-vault': /hv[sbr]\./,
  vercel: /vc[piark]_/,
  databricks: /dapi/,
  docker: /dckr_pat_/,
  figma: /figd_/,
  cloudflare: /cf(?:k|ut|at)_/,
  tailscale: /tskey-/,
};

/**
 * `filter-comments` obeys `secretlint-disable` in the scanned text, and `gcp` reads only files. The
 * other two take a whole URL, where `keys.ts` takes the password from a URL of any scheme.
 */
export const UNUSED_RULES = ['filter-comments', 'gcp', 'basicauth', 'database-connection-string'];

const ANY_TRIGGER = new RegExp(
  Object.values(TRIGGERS)
    .map(({ source }) => source)
    .join('|'),
);
const SEPARATOR = '\n\0\n';
/** secretlint is quadratic in the findings of one call. The overlap is longer than any of its matches. */
const WINDOW = 65_536;
const OVERLAP = 16_384;

export function ruleName(id: string): string {
  return id.replace('@secretlint/secretlint-rule-', '');
}

async function lint(content: string): Promise<Finding[]> {
  const [{ lintSource }, preset, { secretLintProfiler }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
    import('@secretlint/profiler'),
  ]);
  secretLintProfiler.setEnabled(false);
  const rules = preset.rules
    .filter((rule) => !UNUSED_RULES.includes(ruleName(rule.meta.id)))
    .map((rule) => ({ id: rule.meta.id, rule }));
  const found: Finding[] = [];
  for (let offset = 0; offset < content.length; offset += WINDOW) {
    const window = content.slice(offset, offset + WINDOW + OVERLAP);
    const { messages } = await lintSource({
      source: { content: window, filePath: 'text', contentType: 'text' },
      options: { config: { rules }, noPhysicFilePath: true },
    });
    for (const { range, messageId, data } of messages) {
      // This rule's range has the length of the key, but starts at the name before it.
      const key = messageId === 'AWSSecretAccessKey' ? (data as { KEY: string }).KEY : undefined;
      const start = offset + (key ? window.indexOf(key, range[0]) : range[0]);
      found.push({ kind: 'secret', start, end: start + range[1] - range[0], byContext: key !== undefined });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** Scans all the texts as one. A text with no finding is absent from the result. */
export async function findWithSecretlint(texts: readonly string[]): Promise<Map<string, Finding[]>> {
  const suspects = [...new Set(texts.filter((text) => ANY_TRIGGER.test(text)))];
  const result = new Map<string, Finding[]>();
  if (suspects.length === 0) return result;
  // The rules refuse a key that follows a letter, and Chinese puts no space before one.
  const findings = await lint(suspects.join(SEPARATOR).replace(/[\u0080-\uffff]/g, ' '));
  let offset = 0;
  let next = 0;
  for (const text of suspects) {
    const own: Finding[] = [];
    for (let item = findings[next]; item && item.start < offset + text.length; item = findings[++next])
      own.push({ ...item, start: item.start - offset, end: Math.min(item.end - offset, text.length) });
    if (own.length > 0) result.set(text, own);
    offset += text.length + SEPARATOR.length;
  }
  return result;
}
