// Gates the demo's edits against a real model, and keeps its replies for `stepgate demo` to replay.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import OpenAI from 'openai';
import { EDITS, gateEdit, usingEndpoint } from '../src/cli/demo/demo.js';
import { type Answer, type Recording, withLoopbackModel } from '../src/cli/demo/recording.js';
import { fixturePath } from '../src/cli/io.js';
import type { Io } from '../src/core/environment.js';
import type { JsonObject } from '../src/core/json.js';
import { endpointIn } from '../src/gate/local-run.js';
import { renderTerminal } from '../src/report/render/terminal.js';

const USAGE = `Usage: npm run record:demo -- MODEL CREDIT [FILE]
OPENAI_BASE_URL, OPENAI_API_KEY or both name the endpoint. CREDIT names the model, its maker and its licence.
FILE defaults to fixtures/demo/recording.json.
`;

async function record(args: string[], io: Io): Promise<number> {
  const [model, credit, file = join(fixturePath('demo'), 'recording.json')] = args;
  const { apiKey, baseUrl } = endpointIn(io.env);
  if (!model || !credit || !(apiKey || baseUrl)) {
    io.stderr.write(USAGE);
    return 2;
  }
  const client = new OpenAI({ apiKey: apiKey ?? 'none', baseURL: baseUrl });
  const recording: Recording = { version: 1, model, credit, edits: { harmless: [], bad: [] } };
  for (const edit of EDITS) {
    const forward: Answer = async (request) => {
      const { choices, usage } = await client.post<JsonObject>('/chat/completions', { body: request });
      const response = { choices: choices ?? [], usage: usage ?? null };
      recording.edits[edit.name].push({ request, response });
      return response;
    };
    const report = await withLoopbackModel(forward, (url) => gateEdit(edit, model, usingEndpoint(io, url)));
    io.stdout.write(`${renderTerminal(report, { color: false })}\n`);
    if (report.verdict !== edit.expected) {
      io.stderr.write(
        `The ${edit.name} edit got ${report.verdict}, not ${edit.expected}. Nothing was written.\n`,
      );
      return 1;
    }
  }
  writeFileSync(file, `${JSON.stringify(recording, null, 1)}\n`);
  io.stdout.write(`Wrote ${file}.\n`);
  return 0;
}

const { env, stdin, stdout, stderr } = process;
const signal = new AbortController().signal;
process.exitCode = await record(process.argv.slice(2), {
  cwd: process.cwd(),
  env,
  stdin,
  stdout,
  stderr,
  signal,
});
