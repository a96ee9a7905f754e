import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/repository.js';
import { ALONE, agentGate, tracesOf } from '../process/agents.js';

/** A test double for Claude Code, which answers with its added system prompt and its folders. */
const CLAUDE = `#!/usr/bin/env node
const system = require('node:fs').readFileSync(process.argv.at(-1), 'utf8').trim();
const result = [system, process.cwd(), process.env.HOME].join(' ');
console.log(JSON.stringify({ type: 'system', subtype: 'init', session_id: 'id-1' }));
console.log(JSON.stringify({ type: 'assistant', message: { content: [{ type: 'text', text: result }] } }));
console.log(JSON.stringify({ type: 'result', subtype: 'success', result }));
`;

test('a prompt is rendered once for all the trials of a coding agent', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'claude'), CLAUDE, { mode: 0o755 });
  const log = join(folder, 'log');
  const gate = await agentGate('', {
    target: { render: `printf x >> ${log}; echo ok` },
    host: 'claude-code',
  });
  const env = { PATH: `${folder}${delimiter}${process.env.PATH}`, ANTHROPIC_API_KEY: 'dummy-model-key' };
  const run = await gate.run(ALONE, { env });
  expect(run.cases.one?.head).toEqual({ passed: 2, trials: 2 });
  expect(tracesOf(run)[0].turns[0].output).toBe('ok /workspace ~');
  expect(readFileSync(log, 'utf8')).toBe('x');
});
