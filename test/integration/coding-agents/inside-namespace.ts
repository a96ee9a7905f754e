// Starts the scripted endpoint, runs stepgate's command line against it, and prints what both saw.
import { json } from 'node:stream/consumers';
import { runCli } from '../../../src/cli/main.js';
import { assertLoopbackOnly } from '../../support/loopback-only.js';
import { startScriptedEndpoint } from './scripted-endpoint.js';

assertLoopbackOnly();
const { cwd, args, status } = (await json(process.stdin)) as { cwd: string; args: string[]; status?: number };
const { origin, requests, close } = await startScriptedEndpoint(status);
const printed: string[] = [];
const exitCode = await runCli(args, {
  cwd,
  env: { ...process.env, ANTHROPIC_BASE_URL: origin, OPENAI_BASE_URL: `${origin}/v1` },
  stdout: { write: (text: string) => printed.push(text) },
  stderr: process.stderr,
  stdin: process.stdin,
  signal: new AbortController().signal,
});
close();
process.stdout.write(JSON.stringify({ exitCode, stdout: printed.join(''), requests }));
