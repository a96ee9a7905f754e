import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/repository.js';
import { ALONE, agentGate, OK, tracesOf } from './process/agents.js';

/** A test double for Claude Code. Each turn takes 100 tokens, and its subagent 30. */
const claude = (resumedTotal: number) => `#!/usr/bin/env node
const modelUsage = { m: { inputTokens: process.argv.includes('--resume') ? ${resumedTotal} : 130 } };
console.log(JSON.stringify({ type: 'system', subtype: 'init', session_id: 'id-1' }));
console.log(JSON.stringify({ type: 'assistant', message: { content: [{ type: 'text', text: 'ok' }] } }));
console.log(JSON.stringify({ type: 'result', subtype: 'success', result: 'ok', usage: { input_tokens: 100 }, modelUsage }));
`;

test.each([
  ['the whole session', 260],
  ['the last turn', 130],
])('each token counts once when a resumed Claude Code reports %s', async (_name, resumedTotal) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'claude'), claude(resumedTotal), { mode: 0o755 });
  const cases = [{ name: 'one', turns: [{ input: 'a' }, { input: 'b', output: OK.output }] }];
  const gate = await agentGate('', { host: 'claude-code', cases });
  const env = { PATH: `${folder}${delimiter}${process.env.PATH}`, ANTHROPIC_API_KEY: 'dummy-model-key' };
  expect(tracesOf(await gate.run(ALONE, { env }))[0].usage.inputTokens).toBe(260);
});
