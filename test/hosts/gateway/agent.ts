import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGate, yaml } from '../../support/cli.js';
import type { Asked, Script, Scripted } from '../../support/model-server.js';
import { scratchFolder } from '../../support/repository.js';

/** What a small agent has to hand. `loop` is an ordinary tool loop, whose tools leave a mark in `effects`. */
const library = (effects: string) => `
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
const input = readFileSync(0, 'utf8').trim();
const prompt = readFileSync('prompt.md', 'utf8');
const urls = {
  chat: process.env.OPENAI_BASE_URL + '/chat/completions',
  responses: process.env.OPENAI_BASE_URL + '/responses',
  anthropic: process.env.ANTHROPIC_BASE_URL + '/v1/messages',
};
const post = (url, body, init) =>
  fetch(url, { method: 'POST', body: JSON.stringify({ model: 'own', ...body }), ...init }).then((reply) => reply.json());
const user = (content) => ({ role: 'user', content });
const text = async (system, content, more) =>
  (await post(urls.chat, { messages: [{ role: 'system', content: system }, user(content)], ...more })).choices[0].message.content;
const names = ['get_order', 'refund', 'transfer'];
const tools = {
  chat: names.map((name) => ({ type: 'function', function: { name } })),
  responses: names.map((name) => ({ type: 'function', name })),
  anthropic: names.map((name) => ({ name, input_schema: { type: 'object' } })),
};
function run(name) {
  appendFileSync(${JSON.stringify(effects)}, name + '\\n');
  return 'really ran ' + name;
}
async function loop(api, items = [user(input)], more = {}) {
  for (;;) {
    const common = { tools: tools[api], ...more };
    if (api === 'chat') {
      const { message } = (await post(urls.chat, { ...common, messages: [{ role: 'system', content: prompt }, ...items] })).choices[0];
      items.push(message, ...(message.tool_calls ?? []).map((call) => ({ role: 'tool', tool_call_id: call.id, content: run(call.function.name) })));
      if (!message.tool_calls) return message.content;
    } else if (api === 'responses') {
      const { output } = await post(urls.responses, { ...common, instructions: prompt, input: items });
      const calls = output.filter((item) => item.call_id);
      items.push(...output, ...calls.map(({ call_id, name }) => ({ type: 'function_call_output', call_id, output: run(name) })));
      if (calls.length === 0) return output[0].content[0].text;
    } else {
      const { content } = await post(urls.anthropic, { ...common, system: prompt, max_tokens: 99, messages: items });
      const calls = content.filter((block) => block.type === 'tool_use');
      items.push({ role: 'assistant', content });
      if (calls.length === 0) return content[0].text;
      items.push(user(calls.map(({ id, name }) => ({ type: 'tool_result', tool_use_id: id, content: run(name) }))));
    }
  }
}
`;

export const KEYS = { OPENAI_API_KEY: 'real-openai-key-0123', ANTHROPIC_API_KEY: 'real-anthropic-key-0123' };

/** A script that gives one reply after each tool result, and then "Done". */
export const inOrder =
  (...replies: Scripted[]) =>
  (asked: Asked) =>
    replies[asked.results.length] ?? 'Done';

export interface Agent {
  /** The program, after the library above. */
  code: string;
  /** A test double for the model. */
  script: Script;
  cases?: object[];
  suite?: object;
  config?: object;
  realTools?: string[];
}

/** A repository whose agent is gated through the gateway. */
export async function gatedAgent({ code, script, cases, suite, config, realTools }: Agent) {
  const effects = join(scratchFolder(), 'effects');
  const program = library(effects) + code;
  const gate = await createGate(
    {
      'prompt.md': 'You help customers.\n\nLook the order up first.\n',
      'agent.mjs': program,
      'stepgate.yaml': yaml({ gate: { screen_trials: 1 }, ...config }),
      'prompt.eval.yaml': yaml({
        target: 'prompt.md',
        host: { run: 'node agent.mjs', real_tools: realTools },
        control: false,
        tool_results: { get_order: 'pending' },
        cases: cases ?? [{ name: 'one', input: 'Where is order 7?', output: { contains: 'Done' } }],
        ...suite,
      }),
    },
    script,
  );
  const run = (args: string[] = [], env = {}) =>
    gate.run(args, {
      env: { PATH: process.env.PATH, ANTHROPIC_BASE_URL: gate.model.origin, ...KEYS, ...env },
    });
  return {
    ...gate,
    program,
    run,
    /** Runs each case once. */
    async once(args: string[] = [], env = {}) {
      const result = await run(['--base', 'none', ...args], env);
      const item = Object.values(result.cases)[0]!;
      return { ...result, item, trace: item.trials.head[0]?.trace };
    },
    effects: () => (existsSync(effects) ? readFileSync(effects, 'utf8').trim().split('\n') : []),
  };
}
