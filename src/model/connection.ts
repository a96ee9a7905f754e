import { BlockList, isIP } from 'node:net';
import { unescape as percentDecode } from 'node:querystring';
import type { Dispatcher, EnvHttpProxyAgent } from 'undici';
import { readAtMost } from '../core/async.js';
import type { Environment } from '../core/environment.js';
import { messageOf, StopError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Endpoint } from './model.js';
import { type Address, ApiError, type Vendor } from './provider.js';

const SHORTEST_SECRET = 4;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\x80-\xff]*$/;
const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|::1|(.+\.)?localhost)$/;
const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ENETUNREACH|EPROTO)$|CERT|SSL|TLS|SIGNATURE/;
/** undici gives the status of a proxy's refusal only in its error's message. */
const PROXY_REFUSAL = /^Proxy [\w ]+\(([3-5]\d\d)\)/;

/** Throws a StopError for settings with which no request could be served. */
export function resolveAddress(vendor: Vendor, endpoint: Endpoint, env: Environment): Address {
  const key = endpoint.apiKey?.trim();
  const url = parseBaseUrl(endpoint.baseUrl?.trim() || vendor.defaultBaseUrl, vendor);
  if (!key && url.origin === new URL(vendor.defaultBaseUrl).origin) {
    throw new StopError(
      'no-key',
      `No API key was given. Set ${vendor.keySetting}, or set ${vendor.urlSetting} to an endpoint that needs none.`,
    );
  }
  if (key && /[^ -~]/.test(key)) {
    throw new StopError(
      'endpoint',
      `The API key holds a line break or a character that is not ASCII. Copy it again into ${vendor.keySetting}.`,
    );
  }
  const login = [url.username, url.password].flatMap((part) => [part, percentDecode(part)]);
  const basic = basicLoginOf(url);
  const custom = readCustomHeaders(env, vendor.variables.headers);
  const secrets = [key, basic, ...login, ...url.searchParams.values()]
    .concat(Object.values(custom))
    .filter((secret): secret is string => (secret?.length ?? 0) >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .sort((a, b) => b.length - a.length);
  url.username = '';
  url.password = '';
  url.pathname = url.pathname.replace(/\/+$/, '');
  const basicHeaders: Address['headers'] = basic ? { authorization: `Basic ${basic}` } : {};
  return {
    vendor,
    url,
    shown: `${url.origin}${url.pathname}`,
    hasKey: Boolean(key),
    headers: { ...(key ? vendor.authHeaders(key) : basicHeaders), ...custom },
    redact: (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text),
  };
}

/** As in the vendors' SDKs, a line with no colon is passed over. */
export function readCustomHeaders(env: Environment, variable: string): Record<string, string> {
  const headers = (env[variable] ?? '').split('\n').flatMap((line, index) => {
    const colon = line.indexOf(':');
    if (colon < 0) return [];
    const name = line.slice(0, colon).trim();
    const value = line.slice(colon + 1).trim();
    if (HEADER_NAME.test(name) && HEADER_VALUE.test(value)) return [[name.toLowerCase(), value] as const];
    // The line is not quoted: it may hold a key.
    throw new StopError(
      'endpoint',
      `Line ${index + 1} of ${variable} is not an HTTP header. Write it in ASCII, like "X-Team: search".`,
    );
  });
  return Object.fromEntries(headers);
}

function parseBaseUrl(text: string, { urlSetting }: Vendor): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  // The text is not quoted: it may hold credentials, or be a key in the wrong setting.
  throw new StopError(
    'endpoint',
    `The base URL is not an http or https address. Set ${urlSetting} to one like http://localhost:8080/v1.`,
  );
}

/** The `user:password@` of a URL, as Basic authentication encodes it. */
function basicLoginOf({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return Buffer.from(`${percentDecode(username)}:${percentDecode(password)}`).toString('base64');
}

/** A keep-alive fetch for one endpoint, until `closed` aborts. It follows no redirect, so the key goes nowhere else. */
export async function openFetch(url: URL, env: Environment, closed: AbortSignal): Promise<typeof fetch> {
  const { EnvHttpProxyAgent } = await import('undici');
  closed.throwIfAborted();
  // The signal ends sockets that are still connecting, which the agent does not track.
  const connect = { timeout: 0, signal: closed };
  const agent = new EnvHttpProxyAgent({ ...proxyOptions(url, env), connect, proxyTls: connect });
  closed.addEventListener('abort', () => void agent.destroy());
  return (input, init = {}) =>
    new Promise((resolve, reject) => {
      // undici heeds the signal only once it has a socket.
      init.signal?.addEventListener('abort', () => reject(new ApiError('transient', 'aborted')));
      request(agent, new URL(String(input)), init)
        .catch(refusalOrThrow)
        .then(resolve, reject);
    });
}

/** undici's own fetch takes twice the time, refuses some ports, and hides a 407. */
async function request(agent: Dispatcher, url: URL, init: RequestInit): Promise<Response> {
  const { statusCode, headers, body } = await agent.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method: init.method ?? 'GET',
    headers:
      init.headers instanceof Headers
        ? Object.fromEntries(init.headers)
        : (init.headers as Record<string, string>),
    body: init.body as string | undefined,
    signal: init.signal,
    // The client keeps the time limit. These default to 300 seconds.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  const bytes = await readAtMost(body, LIMITS.hostOutputBytes);
  if (!bytes) throw new Error('the reply is too large');
  const content = bytes.length > 0 ? bytes : null;
  return new Response(content, { status: statusCode, headers: headers as Record<string, string> });
}

function refusalOrThrow(error: NodeJS.ErrnoException): Response {
  const status = PROXY_REFUSAL.exec(messageOf(error))?.[1];
  if (status) return new Response(null, { status: Number(status) });
  const code = String(error.code ?? '');
  throw new ApiError(UNREACHABLE.test(code) ? 'unreachable' : 'transient', messageOf(error) || code);
}

/** Every option is given, so that undici reads nothing from `process.env`. */
export function proxyOptions(url: URL, env: Environment): EnvHttpProxyAgent.Options {
  const setting = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim();
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const written = setting(variable);
  const noProxy = setting('NO_PROXY');
  if (!written || isExempt(url, noProxy)) return { httpProxy: '', httpsProxy: '', noProxy: '*' };
  const proxy = written.includes('://') ? written : `http://${written}`;
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
    throw new StopError('endpoint', `${variable} is not an http or https address. Correct it or unset it.`);
  }
  const { origin } = new URL(proxy);
  const login = basicLoginOf(new URL(proxy));
  // Many proxies open tunnels to port 443 only, so plain http is forwarded instead.
  return {
    httpProxy: origin,
    httpsProxy: origin,
    noProxy,
    token: login && `Basic ${login}`,
    proxyTunnel: false,
  };
}

/** The exemptions that undici lacks: loopback, a `*` among other entries, bare IPv6 and CIDR ranges. */
function isExempt({ hostname }: URL, noProxy: string): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  const entries = noProxy.toLowerCase().split(/[\s,]+/);
  return (
    LOOPBACK.test(host) || entries.some((entry) => entry === '*' || entry === host || inSubnet(host, entry))
  );
}

function inSubnet(host: string, range: string): boolean {
  const [network = '', bits = ''] = range.split('/');
  const version = isIP(host);
  if (!version || isIP(network) !== version || !/^\d+$/.test(bits)) return false;
  if (Number(bits) > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const subnet = new BlockList();
  subnet.addSubnet(network, Number(bits), family);
  return subnet.check(host, family);
}

/** The wait that a reply asks for, in milliseconds. */
export function retryAfterOf(headers: Headers, now: number): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const waits = [Number.parseFloat(headers.get('retry-after-ms') ?? ''), Number.parseFloat(after) * 1000];
  const wait = [...waits, Date.parse(after) - now].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
