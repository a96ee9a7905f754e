// Starts the scripted model, runs a shell command against it, and prints what happened.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { json, text } from 'node:stream/consumers';
import { assertLoopbackOnly } from '../../support/loopback-only.js';
import { serveModel } from '../../support/model-server.js';
import { shopModel } from './shop-model.js';

assertLoopbackOnly();
// Unlike Node's own list, this one has the interfaces that are down or have no address too.
const interfaces = readFileSync('/proc/self/net/dev', 'utf8').match(/\S+(?=:)/g);

const { cwd, command } = (await json(process.stdin)) as { cwd: string; command: string };
const { url, origin, requests, close } = await serveModel((asked) => shopModel(asked, requests));
const child = spawn(command, {
  shell: true,
  cwd,
  env: { ...process.env, OPENAI_BASE_URL: url, ANTHROPIC_BASE_URL: origin },
  stdio: ['ignore', 'pipe', 'pipe'],
});
const [stdout, stderr, [exitCode]] = await Promise.all([
  text(child.stdout),
  text(child.stderr),
  once(child, 'exit'),
]);
close();
process.stdout.write(JSON.stringify({ interfaces, exitCode, stdout, stderr, requests }));
