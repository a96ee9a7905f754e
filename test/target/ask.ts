import { createGate, yaml } from '../support/cli.js';
import type { Script } from '../support/model-server.js';
import type { Files } from '../support/repository.js';

const repeatSystemPrompt: Script = ({ system }) => system || 'Done';

/** Runs one case on the head alone, against a test double. */
export async function ask(target: string, files: Files, item = {}, suite = {}, script = repeatSystemPrompt) {
  const cases = [{ name: 'one', input: 'Hi', output: { not_contains: 'rude' }, ...item }];
  const gate = await createGate(
    { 'a.eval.yaml': yaml({ target, model: 'scripted', control: false, cases, ...suite }), ...files },
    script,
  );
  const run = await gate.run(['--base', 'none']);
  return { gate, ...run, asked: run.requests[0]! };
}
