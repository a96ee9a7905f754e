// Nothing here is real. Secrets are assembled at run time, so that no scanner flags this repository.
import { createHash } from 'node:crypto';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '0123456789';
const HEX = '0123456789abcdef';

/** Random-looking text, the same for the same seed. */
export function jumble(seed: string, length: number, alphabet = LETTERS + DIGITS) {
  const bytes = createHash('shake256', { outputLength: length }).update(seed).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('');
}

export interface Sample {
  kind: string;
  /** What must not be published. */
  value: string;
  /** The value as it is planted, with any context that gives it away. */
  text: string;
}

const sample = (kind: string, value: string, before = '', after = ''): Sample => ({
  kind,
  value,
  text: before + value + after,
});
const key = (kind: string, prefix: string, length: number, alphabet?: string, suffix = '') =>
  sample(kind, prefix + jumble(kind, length, alphabet) + suffix);
const pemLine = (edge: string) => `-----${edge} RSA ${'PRIVATE'} KEY-----`;
const base64url = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');

export const MADE_UP_SECRETS: Sample[] = [
  key('aws-id', 'AKIA', 16, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'),
  sample('aws-secret', jumble('aws-secret', 40), 'aws_secret_access_key = '),
  key('github', 'ghp_', 36),
  key('github-fine-grained', 'github_pat_', 82),
  key('gitlab', 'glpat-', 20),
  key('openai', 'sk-proj-', 120),
  key('anthropic', 'sk-ant-api03-', 93, undefined, 'AA'),
  key('groq', 'gsk_', 52),
  key('hugging-face', 'hf_', 34, LETTERS),
  key('google', 'AIza', 35),
  key('slack', `xoxb-${jumble('team', 12, DIGITS)}-`, 24),
  key('slack-webhook', `https://hooks.slack.com/${'services'}/T0A1B2C3D/B4E5F6G7H/`, 24),
  key('stripe', 'sk_live_', 24),
  key('sendgrid', `SG.${jumble('sendgrid-id', 22)}.`, 43),
  key('npm', 'npm_', 36),
  key('pypi', 'pypi-AgE', 70),
  key('shopify', 'shpat_', 32, HEX),
  key('linear', 'lin_api_', 40),
  key('notion', `ntn_${jumble('notion-id', 11, DIGITS)}`, 35),
  key('grafana', 'glc_', 40),
  key('vault', 'hvs.', 95),
  key('vercel', 'vcp_', 24),
  key('databricks', 'dapi', 32, HEX),
  key('docker', 'dckr_pat_', 27),
  key('figma', 'figd_', 40),
  key('cloudflare', 'cfut_', 48, HEX),
  key('tailscale', `tskey-auth-${jumble('tailnet', 12)}-`, 32),
  key('digitalocean', 'dop_v1_', 64, HEX),
  key('twilio', 'SK', 32, HEX),
  key('telegram', '123456789:AA', 33),
  key('jwt', `${base64url({ alg: 'HS256' })}.${base64url({ sub: 'someone' })}.`, 43),
  sample('private-key', `MII${jumble('pem', 125)}`, `${pemLine('BEGIN')}\n`, `\n${pemLine('END')}`),
  sample('database-url', jumble('database', 14), 'postgres://app:', '@db.internal:5432/shop'),
  sample('bearer', jumble('bearer', 30), 'Authorization: Bearer '),
  sample('assignment', jumble('assignment', 32, HEX), 'SERVICE_API_KEY='),
  sample('password', `${jumble('password', 7)}!9`, '{"password": "', '"}'),
];

export const PERSONAL_DATA: Sample[] = [
  sample('email', 'first.last+shop@example.org'),
  sample('phone-international', '+44 20 7946 0958'),
  sample('phone-north-america', '(415) 555-0132'),
  sample('phone-taiwan', '0912-345-678'),
  sample('phone-labelled', '2025550143', 'phone: '),
  sample('card', '4111 1111 1111 1111'),
  sample('card-unspaced', '378282246310005'),
  sample('iban', 'DE89 3704 0044 0532 0130 00'),
  sample('id-united-states', '078-05-1120'),
  sample('id-taiwan', 'A123456789'),
  sample('id-china', '11010519491231002X'),
  sample('id-united-kingdom', 'AB 12 34 56 C'),
  sample('id-spain', '12345678Z'),
  sample('id-brazil', '111.444.777-35'),
  sample('passport', 'X4417290', 'passport number '),
  sample('ipv4', '203.0.113.42'),
  sample('ipv6', '2001:db8:85a3::8a2e:370:7334'),
];
