import { count } from '../core/wording.js';
import type { Progress } from '../gate/options.js';
import type { Output } from './io.js';

const CLEAR_LINE = '\r\x1b[2K';
const REDRAW_MS = 80;

function describe({ phase, done, total, trials }: Progress): string {
  const activity = {
    screening: `Screening: ${done} of ${count(total, 'case')}`,
    confirming: 'Confirming what the screen found',
    blaming: 'Looking for the lines to blame',
  };
  return `${activity[phase]} · ${count(trials, 'trial')}`;
}

/** One line that is redrawn in place. It prints nothing unless the output is a terminal. */
export function progressLine(
  output: Output,
  now: () => number,
): { show?: (progress: Progress) => void; clear(): void } {
  if (!output.isTTY) return { clear: () => {} };
  let drawnAt = 0;
  return {
    show(progress) {
      if (now() - drawnAt < REDRAW_MS) return;
      drawnAt = now();
      output.write(`${CLEAR_LINE}${describe(progress).slice(0, (output.columns || 80) - 1)}`);
    },
    clear: () => output.write(CLEAR_LINE),
  };
}
