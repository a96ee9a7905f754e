import type { Report } from '../gate/report.js';
import { plainLine } from './escape.js';
import type { Entry } from './outline.js';

function shellWord(text: string): string {
  return /^[\w./][\w./:@%+=,-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A glob for this name. A character that cannot be printed is matched by `?`. */
function globOf(name: string): string {
  return name
    .replace(/[\\*?[\]{}()!+@|]/g, '\\$&')
    .replace(/[^ -~]/gu, (character) =>
      plainLine(character) === character ? character : '?'.repeat(character.length),
    );
}

/** A POSIX shell command, for the repository's root, that runs one case again. */
export function reproduceCommand({ base, directory }: Report, { target, result }: Entry): string {
  const run = `stepgate run --base ${shellWord(base ?? 'none')} --case ${shellWord(globOf(result.name))}`;
  // A suite whose target is unchanged may have run only because every suite was asked for.
  const command = target.change === 'unchanged' ? `${run} --all` : run;
  if (directory === '' || directory === '.') return command;
  return `cd ${shellWord(directory.startsWith('-') ? `./${directory}` : directory)} && ${command}`;
}
