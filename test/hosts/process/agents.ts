// Small Node programs that stand in for a user's agent (test doubles), and a gate around them.
import { createGate, yaml } from '../../support/cli.js';
import type { Files } from '../../support/repository.js';

/** `body` sees `fs`, `asked` (standard input) and `say(output, more)`. */
export const agent = (body: string) => `const fs = require('node:fs');
const asked = JSON.parse(fs.readFileSync(0, 'utf8'));
const say = (output, more) => console.log(JSON.stringify({ output, ...more }));
${body}
`;

export const OK = { name: 'one', input: 'Go', output: { contains: 'ok' } };

export function agentGate(body: string, suite = {}, files: Files = {}, config = {}) {
  return createGate(
    {
      'stepgate.yaml': yaml({ control: false, ...config }),
      'prompt.md': 'Be ok.\n',
      'agent.cjs': agent(body),
      'a.eval.yaml': yaml({
        target: 'prompt.md',
        host: { command: 'node agent.cjs' },
        cases: [OK],
        ...suite,
      }),
      ...files,
    },
    () => 'unused',
  );
}

export const ALONE = ['--base', 'none'];

export const tracesOf = (run: any, name = 'one') =>
  run.cases[name].trials.head.map((trial: any) => trial.trace);
