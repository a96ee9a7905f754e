import { listOf } from '../../core/wording.js';
import type { BaseLines, Report } from '../../schema/report.js';
import { coverageCommand } from './commands.js';

/** How a format sets lines of the baseline and a command apart. */
interface Quoting {
  place(lines: BaseLines): string;
  command(text: string): string;
}

/** One line for the whole run, or undefined when no target has such lines. */
export function unnoticedText(report: Report, quote: Quoting): string | undefined {
  const targets = report.targets.filter(({ unnoticed }) => unnoticed);
  if (targets.length === 0) return undefined;
  const places = new Set(targets.flatMap(({ unnoticed = [] }) => unnoticed.map(quote.place)));
  const command = quote.command(coverageCommand(report, targets));
  return `In these trials, no case depended on the removed or changed instructions at ${listOf([...places])} of the baseline. See what the cases guard: ${command}`;
}
