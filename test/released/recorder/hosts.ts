// Hosts and targets that run a program. `stand-in`, `claude` and `codex` are all stand-in.mjs.
import type { Scenario } from '../replay.js';
import { config, POLICY, refund, SEARCH_TOOL, suite, WRONG_POLICY, yaml } from './parts.js';
import { PLUGIN } from './targets.js';

const CODE = '# A stand-in runs in place of this program.\n';
const SAVES = { input: 'Save the period.', files: { 'order.txt': 'Order 7' }, verify: 'test -s saved.md' };

const transcriptSuites = ['openai', 'claude-code', 'codex', 'otel'].map((format) => [
  `${format}.eval.yaml`,
  suite(format, { target: 'agent.py', host: { command: `stand-in ${format} agent.py`, format } }),
]);

function codingAgent(kind: 'claude-code' | 'codex', invocation: string): Scenario {
  const host = { [kind]: { args: ['--verbose'] }, setup: 'echo ready > ready.txt' };
  const turns = [{ input: `${invocation} refund` }, { input: 'Save the period.' }];
  return {
    base: {
      ...PLUGIN,
      'stepgate.yaml': config(),
      'desk.md': POLICY,
      'skill.eval.yaml': yaml({
        target: 'skills/notes',
        host,
        model: 'large',
        cases: [{ name: 'skill', turns, should_trigger: true, verify: SAVES.verify }],
      }),
      'slash.eval.yaml': suite('slash', { target: 'skills/notes', surface: 'slash', host: kind }),
      'agent.eval.yaml': suite('agent', { target: 'agents/clerk.md', host: kind }),
      'command.eval.yaml': suite('command', { target: 'commands/refund.md', host: kind }),
      'instructions.eval.yaml': suite('instructions', { target: 'AGENTS.md', host: kind }),
      'prompt.eval.yaml': suite('prompt', { target: 'desk.md', host: kind }),
    },
    head: { 'skills/notes/references/policy.md': `Be brief.\n${POLICY}` },
  };
}

const IN_A_FOLDER = {
  'README.md': 'A shop.\n',
  'desk/stepgate.yaml': config(),
  'desk/policy.md': `Be kind.\n\nYou work for Acme.\n\n${POLICY}`,
  'desk/agent.py': CODE,
  'desk/own.eval.yaml': suite('refund', {
    target: 'policy.md',
    host: { command: 'stand-in stepgate agent.py' },
  }),
};

export const HOSTS: Record<string, Scenario> = {
  command: {
    base: {
      ...Object.fromEntries(transcriptSuites),
      'stepgate.yaml': config({ env: ['REGION'] }),
      'agent.py': CODE,
      'install.sh': 'echo ready > ready.txt\n',
      'lib/tools.py': CODE,
      'policy.md': POLICY,
      'weights.bin': '\u0000\u0001\u0002',
      'binary.eval.yaml': suite('binary', { target: 'weights.bin', host: { command: 'stand-in stepgate' } }),
      'own.eval.yaml': yaml({
        target: 'policy.md',
        host: { command: 'stand-in stepgate agent.py' },
        setup: 'sh install.sh',
        depends_on: ['/lib/**'],
        tools: [SEARCH_TOOL],
        cases: [refund('stepgate', { ...SAVES, steps: { equals: ['search_kb'] } })],
      }),
    },
    head: {
      'lib/tools.py': `${CODE}# Edited.\n`,
      'weights.bin': '\u0000\u0003',
      'agent.py': `${CODE}# Edited.\n`,
    },
    args: ['run', '--base', 'main', '--head', 'edit'],
    isCommitted: true,
  },
  'in-a-folder': {
    base: IN_A_FOLDER,
    head: { 'desk/policy.md': `Be warm.\n\nYou work for Acme.\n\n${WRONG_POLICY}` },
    directory: 'desk',
  },
  // The side's files are named in another way when the recording is among them.
  'recording-inside': {
    base: IN_A_FOLDER,
    head: { 'desk/policy.md': POLICY },
    directory: 'desk',
    recordingFolder: 'desk/recording',
  },
  runnables: {
    base: {
      'stepgate.yaml': config(),
      'policy.md': POLICY,
      'server.py': CODE,
      'render.eval.yaml': suite('render', {
        target: { render: 'stand-in render policy.md' },
        vars: { shop: 'Acme' },
      }),
      'stdio.eval.yaml': suite(
        'mcp-stdio',
        { target: { mcp: 'stand-in mcp server.py' }, setup: 'echo ready > ready.txt' },
        { steps: { contains: ['kb.search'] }, files: SAVES.files },
      ),
      'http.eval.yaml': suite('mcp-http', {
        target: {
          mcp: 'stand-in mcp server.py --port {port}',
          url: 'http://127.0.0.1/mcp',
          tool: 'kb.search',
        },
        type: 'mcp-tool',
      }),
    },
    head: { 'policy.md': `Be brief.\n${POLICY}`, 'server.py': `${CODE}# Edited.\n` },
  },
  'claude-code': codingAgent('claude-code', '/notes'),
  codex: codingAgent('codex', '$notes'),
};
