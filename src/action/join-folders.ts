import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HISTORY_FILE, History } from '../store/history.js';

/**
 * Moves one ref's cached files in among those that it inherits. Of two files with one name the later is kept,
 * since the earlier may have expired, and two histories are joined.
 */
export function joinFolders(own: string, inherited: string, now: number): void {
  const historyIn = (file: string): History => new History(readFileSync(file, 'utf8'), now);
  for (const name of readdirSync(own)) {
    const [from, to] = [join(own, name), join(inherited, name)];
    const other = statSync(to, { throwIfNoEntry: false });
    if (other && name === HISTORY_FILE) {
      const history = historyIn(from);
      history.absorb(historyIn(to));
      writeFileSync(to, history.toText());
    } else if (!other || other.mtimeMs <= statSync(from).mtimeMs) renameSync(from, to);
  }
  rmSync(own, { recursive: true });
}
