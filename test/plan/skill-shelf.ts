// Two skills with suites, and a scripted agent (a test double) that activates the one that a request names.
import { config } from '../gate/support-desk.js';
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import type { Files } from '../support/repository.js';

export const NOTES = 'skills/notes/SKILL.md';
export const STYLE = 'skills/notes/references/style.md';
export const SUITE = 'skills/notes/notes.eval.yaml';
export const BODY = '# Notes\n\nWrite notes.\nKeep them short.\n';

export const skill = (name: string, body = BODY, fields: object = {}) =>
  `---\n${yaml({ name, description: `Handles ${name}.`, ...fields })}---\n${body}`;

export const WRITES = { name: 'writes', input: 'Use notes', output: { contains: 'Done' } };
export const STYLED = {
  name: 'styled',
  input: 'Use notes and read references/style.md',
  output: WRITES.output,
};
export const FIRES = { name: 'fires', input: 'Use notes now', should_trigger: true };
export const SILENT = { name: 'silent', input: 'Hello', should_trigger: false };

export const agent: Script = ({ input, results }) => {
  const [, name, path] = /^Use (\w+)(?: and read (\S+))?/.exec(input) ?? [];
  if (name && results.length === 0) return call('activate_skill', { name });
  return path && results.length === 1 ? call('read_file', { path }) : 'Done.';
};

export function skillShelf(cases: object[], files: Files = {}, script = agent) {
  return createGate(
    {
      'stepgate.yaml': config(),
      [NOTES]: skill('notes'),
      [STYLE]: 'Be plain.\nBe kind.\n',
      [SUITE]: yaml({ cases }),
      'skills/mail/SKILL.md': skill('mail'),
      'skills/mail/mail.eval.yaml': yaml({ cases: [{ ...WRITES, name: 'mails', input: 'Use mail' }] }),
      ...files,
    },
    script,
  );
}
