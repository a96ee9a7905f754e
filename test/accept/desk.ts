import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGate } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import { type Files, scratchFolder } from '../support/repository.js';

/** Calls, with their arguments. `$n` in one never repeats, and `?tool` is called one time in five. */
export type Plan = (string | [string, object])[];

const promptOf = (plan: Plan) => `Make these calls.\n${JSON.stringify(plan)}\n`;

/** A scripted agent (a test double) that makes the calls that its prompt lists. */
function follower(onRequest: () => void): Script {
  let serial = 0;
  let optional = 0;
  return ({ system, input, results }) => {
    onRequest();
    if (input.startsWith('Hello')) return 'Hello!';
    const plan: Plan = JSON.parse(/^\[.*\]$/m.exec(system)?.[0] ?? '[]');
    const next = plan[results.length];
    if (!next) return `Made ${results.length} calls.`;
    const [name, args = {}] = typeof next === 'string' ? [next] : next;
    if (name.startsWith('?') && optional++ % 5 > 0) return 'Skipped.';
    return call(name.replace('?', ''), JSON.parse(JSON.stringify(args).replaceAll('$n', String(serial++))));
  };
}

export const HEADER = `target: prompt.md
tools:
${['search', 'lookup', 'read', 'refund'].map((name) => `  - {name: ${name}, description: A tool., result: Done.}\n`).join('')}`;

/** A suite whose one case, `a`, has these lines. */
export const caseWith = (lines: string) =>
  `${HEADER}cases:\n  - name: a\n    input: Help me.\n${lines.replace(/^(?=.)/gm, '    ')}\n`;

/** A repository whose baseline follows one plan, and whose working tree follows another. */
export async function desk(files: Files, base: Plan, head: Plan) {
  const hooks = { onRequest: () => {} };
  const gate = await createGate(
    { 'stepgate.yaml': 'model: scripted\ncontrol: false\n', 'prompt.md': promptOf(base), ...files },
    follower(() => hooks.onRequest()),
  );
  gate.write({ 'prompt.md': promptOf(head) });
  const cache = ['--cache-dir', scratchFolder()];
  const bytes = (path = 'a.eval.yaml') => readFileSync(join(gate.root, path));
  return {
    ...gate,
    hooks,
    bytes,
    text: (path?: string) => bytes(path).toString(),
    run: (...args: string[]) => gate.run([...cache, ...args]),
    accept: (...args: string[]) => gate.command(['accept', ...cache, ...args]),
  };
}
