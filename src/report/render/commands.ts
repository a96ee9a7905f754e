// Commands that a reader can paste into a POSIX shell at the repository's root.

import { plainLine } from '../../core/escape.js';
import { OWN_FORMAT } from '../../formats/stepgate/read-suite.js';
import { pathFrom } from '../../git/repo-path.js';
import { casePrefix } from '../../plan/cases.js';
import type { CaseReport } from '../../schema/case-report.js';
import type { Report, TargetReport } from '../../schema/report.js';
import type { Entry } from '../case-facts.js';
import type { Group } from './outline.js';

const MOST_NAMED = 8;
/** More targets than this, or longer names, would not fit on a line. */
const MOST_COVERED = { targets: 3, characters: 150 };
/** The id of a check on tool calls that needs no judge. */
const STEP_CHECK = /(?:^|\.)steps\.(?!semantic)/;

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

function commandOf(
  report: Report,
  start: string[],
  entries: readonly Entry[],
  glob: string | undefined,
): string {
  const { directory } = report;
  const [prefix, another] = new Set(entries.map(({ target }) => casePrefix(target.type, target.tool)));
  const words =
    glob === undefined ? [...start] : [...start, '--case', (another === undefined ? prefix : '') + glob];
  if (report.model) words.push('--model', plainLine(report.model));
  // A suite whose target is unchanged may have run only because every suite was asked for.
  if (!report.command && entries.some(({ target }) => target.change === 'unchanged')) words.push('--all');
  const command = `stepgate ${words.map((word) => (/^--[a-z]+$/.test(word) ? word : shellWord(word))).join(' ')}`;
  if (directory === '' || directory === '.') return command;
  return `cd ${shellWord(directory.startsWith('-') ? `./${directory}` : directory)} && ${command}`;
}

/** Runs one case again. */
export function reproduceCommand(report: Report, entry: Entry): string {
  const start = report.command ?? ['run', '--base', report.base ?? 'none'];
  return commandOf(report, start, [entry], globOf(entry.result.name));
}

/** Shows what the cases of these targets guard, or of all when their names are too many or too odd to list. */
export function coverageCommand(report: Report, targets: readonly TargetReport[]): string {
  const names = targets.map(({ tool }) => pathFrom(report.directory, tool).replace(/^-|^$/, './$&'));
  const canList =
    names.length <= MOST_COVERED.targets &&
    names.join().length <= MOST_COVERED.characters &&
    names.every((name) => plainLine(name) === name && !name.includes('\\'));
  return commandOf(report, ['coverage', ...(canList ? names : [])], [], undefined);
}

/** Undefined when the names are too many or too odd to list. */
function globOfGroup(group: Group): string | undefined {
  const names = [...new Set(group.map(({ result }) => result.name))];
  if (names.length === 1) return globOf(group[0].result.name);
  const canList = names.length <= MOST_NAMED && names.every((name) => /^[\w -]+$/.test(name));
  return canList ? `{${names.join()}}` : undefined;
}

function hasStepsToRewrite({ format, status, missedChecks = [] }: CaseReport): boolean {
  return (
    format === OWN_FORMAT.name && status === 'regressed' && missedChecks.some(({ id }) => STEP_CHECK.test(id))
  );
}

/** Records a failure as intended. A critical miss, a rewritten case and a comparison have no such command. */
export function acceptCommand(report: Report, group: Group): string | undefined {
  const { criticalMiss, status } = group[0].result;
  if (report.command || criticalMiss !== undefined || status === 'expectation_changed') return undefined;
  const command = commandOf(report, ['accept', '--base', report.base ?? 'none'], group, globOfGroup(group));
  return group.every(({ result }) => hasStepsToRewrite(result))
    ? command
    : `${command} --known-failing "why"`;
}
