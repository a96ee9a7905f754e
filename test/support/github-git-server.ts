// A test double: a private repository, served over git's HTTP protocol to whoever has the token.
import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { GITHUB_TOKEN } from './github-server.js';
import { GIT_ENV } from './repository.js';

export async function startGitServer(root: string): Promise<string> {
  const server = createServer(async (request, response) => {
    const input = Buffer.concat(await request.toArray());
    if (request.headers.authorization !== `basic ${btoa(`x-access-token:${GITHUB_TOKEN}`)}`)
      return void response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    const isFirst = request.method === 'GET';
    const serve = ['upload-pack', '--stateless-rpc', ...(isFirst ? ['--advertise-refs'] : []), root];
    const env = { ...GIT_ENV, GIT_PROTOCOL: 'version=2' };
    response.setHeader(
      'content-type',
      `application/x-git-upload-pack-${isFirst ? 'advertisement' : 'result'}`,
    );
    response.end(execFileSync('git', serve, { input, env }));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
