// Suites that between them need the code that is loaded on demand, and a scripted model (a test double).
import { yaml } from '../../support/cli.js';
import { jumble } from '../../support/made-up-secrets.js';
import { call, type Script } from '../../support/model-server.js';

export const PRIVATE = [`ghp_${jumble('installed', 36)}`, '+44 20 7946 0958', 'emp-123456'];

const MCP_SERVER = `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'orders', version: '1' } },
    'tools/list': { tools: [{ name: 'find_order', description: 'Find an order.', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: 'shipped' }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
}
`;

const suite = (settings: object, name: string, checks: object) =>
  yaml({ ...settings, cases: [{ name, input: name, ...checks }] });

export const EVERY_FEATURE = {
  'stepgate.yaml': yaml({ model: 'scripted', control: false, scrub: { patterns: ['emp-\\d{6}'] } }),
  'prompts/table.md': 'Answer.\n',
  'prompts/table.eval.csv': 'name,input,regex\ncsv,csv,\\d+ days\n',
  'agent.ts': "export const SYSTEM: string = 'Answer.';\n",
  'typescript.eval.yaml': suite({ target: 'agent.ts#SYSTEM' }, 'typescript', {
    output: { schema: { type: 'object', required: ['days'] } },
  }),
  'agent.py': 'SYSTEM = "Answer."\n',
  'python.eval.yaml': suite(
    { target: 'agent.py#SYSTEM', model: { name: 'scripted', api: 'responses' } },
    'python',
    { output: { contains: '30 days' } },
  ),
  'articles/refunds.md': '# Refunds\n\nRefunds are accepted for 30 days.\n',
  'knowledge.eval.yaml': suite({ target: 'prompts/table.md', knowledge: 'articles' }, 'knowledge', {
    steps: { contains: { name: 'consultant_retrieve_context_objs', result: { contains: '30 days' } } },
  }),
  'server.mjs': MCP_SERVER,
  'mcp.eval.yaml': suite({ target: { mcp: 'node server.mjs' } }, 'mcp', {
    steps: { contains: { name: 'find_order', result: { contains: 'shipped' } } },
  }),
  'own-agent.mjs': "console.log(JSON.stringify({ output: 'Hello', steps: [] }));\n",
  'command.eval.yaml': suite(
    { target: 'prompts/table.md', host: { command: 'node own-agent.mjs' } },
    'command',
    {
      output: 'Hello',
    },
  ),
};

export const everyFeatureScript: Script = ({ input, tools, results }) => {
  if (input === 'typescript') return '{"days": 30}';
  const tool = tools.find(({ name }) => /retrieve|find_order/.test(name));
  if (tool && results.length === 0) return call(tool.name, { question: 'refunds' });
  return `You have 30 days. Quote ${PRIVATE.join(' or ')} when you call.`;
};
