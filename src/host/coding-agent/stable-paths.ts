import { join } from 'node:path';
import { PARTS } from '../process/shell.js';
import type { TrialFolder } from '../process/trial-folder.js';

/** Replaces what differs in every trial, so that it never shows as a changed step. */
export function withStablePaths<T>(data: T, copy: TrialFolder, session: string | undefined): T {
  const names: [string, string][] = [
    [copy.cwd, '/workspace'],
    [copy.root, '/repository'],
    [copy.home, '~'],
    [join(copy.folder, PARTS.temp), '/tmp'],
    [copy.folder, '/trial'],
    // Claude Code names its folders for a project in this way.
    [copy.cwd.replace(/[^a-zA-Z0-9]/g, '-'), '-workspace'],
    ...(session ? [[session, 'session'] as [string, string]] : []),
  ];
  const text = names.reduce(
    (rest, [real, shown]) => rest.replaceAll(JSON.stringify(real).slice(1, -1), shown),
    JSON.stringify(data),
  );
  return JSON.parse(text) as T;
}
