// A test double: the Actions cache service (version 2) and its blob store, on loopback.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** GitHub's token tells the service which refs a job may read, in order. It saves to the first. */
export const scopedToken = (token: string, refs: string[]) =>
  `${token}.${Buffer.from(JSON.stringify(refs)).toString('base64url')}`;

const refsIn = (authorization = ''): string[] =>
  JSON.parse(Buffer.from(authorization.split('.').at(-1)!, 'base64url').toString());

export async function startCacheServer() {
  const entries: { key: string; version: string; ref: string; trialCache?: Buffer }[] = [];
  const service = { entries, requests: 0, refusing: false };

  function answer(method: string, asked: any, refs: string[]) {
    const blobUrl = (index: number) => `${origin}/account/container/${index}`;
    if (method === 'CreateCacheEntry') {
      if (entries.some(({ key, ref }) => key === asked.key && ref === refs[0])) return { ok: false };
      return { ok: true, signed_upload_url: blobUrl(entries.push({ ...asked, ref: refs[0] }) - 1) };
    }
    if (method === 'FinalizeCacheEntryUpload') return { ok: true, entry_id: String(entries.length) };
    // Every key is tried in one ref's entries before any is tried in the next one's.
    for (const scope of refs) {
      for (const prefix of [asked.key, ...asked.restore_keys]) {
        const at = entries.findLastIndex(
          ({ key, version, ref }) => ref === scope && key.startsWith(prefix) && version === asked.version,
        );
        if (at >= 0) return { ok: true, matched_key: entries[at]!.key, signed_download_url: blobUrl(at) };
      }
    }
    return { ok: false };
  }

  const server = createServer(async (request, response) => {
    service.requests++;
    const body = await buffer(request);
    const last = new URL(request.url ?? '', origin).pathname.split('/').at(-1)!;
    if (service.refusing) response.writeHead(403).end('{"code":"permission_denied","msg":"Refused"}');
    else if (request.method === 'POST')
      response.end(
        JSON.stringify(answer(last, JSON.parse(String(body)), refsIn(request.headers.authorization))),
      );
    else if (request.method === 'GET') response.end(entries[Number(last)]!.trialCache);
    else {
      entries[Number(last)]!.trialCache = body;
      response.writeHead(201).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });

  const env = {
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: origin,
    ACTIONS_RUNTIME_TOKEN: 'loopback-runtime-token',
    // Only read for its name: the client takes any other host for Enterprise Server, which has version 1.
    GITHUB_SERVER_URL: 'http://github.localhost',
  };
  return Object.assign(service, { env });
}
