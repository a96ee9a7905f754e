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
export function reproduceCommand(report: Report, { target, result }: Entry): string {
  const { base, directory } = report;
  const words = [...(report.command ?? ['run', '--base', base ?? 'none']), '--case', globOf(result.name)];
  if (report.model) words.push('--model', plainLine(report.model));
  // A suite whose target is unchanged may have run only because every suite was asked for.
  if (!report.command && target.change === 'unchanged') words.push('--all');
  const command = `stepgate ${words.map((word) => (/^--[a-z]+$/.test(word) ? word : shellWord(word))).join(' ')}`;
  if (directory === '' || directory === '.') return command;
  return `cd ${shellWord(directory.startsWith('-') ? `./${directory}` : directory)} && ${command}`;
}
