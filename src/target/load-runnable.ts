import type { Revision } from '../git/revision.js';
import type { TargetRef } from '../suite/suite.js';
import { pathsNamedBy } from './command-files.js';
import { dependenciesAt } from './dependencies.js';
import type { LoadedTarget, LoadOptions } from './subject.js';

/**
 * A target that only running a command yields. A missing file may be one that set-up builds, so the
 * target is absent only when the change adds a file that the command names, and this side has none.
 */
export async function loadRunnable(
  revision: Revision,
  target: Extract<TargetRef, { command: string }>,
  options: LoadOptions,
): Promise<LoadedTarget | undefined> {
  const named = pathsNamedBy(target.command, options.directory ?? '');
  const isNew = options.changes?.some(
    ({ kind, path }) => (kind === 'added' || kind === 'renamed') && named.includes(path),
  );
  if (isNew && (await dependenciesAt(revision, named, options)).files.length === 0) return undefined;
  const tool = target.kind === 'mcp' ? target.tool : undefined;
  return {
    label: tool === undefined ? target.command : `${target.command}#${tool}`,
    name: tool ?? target.command,
    description: '',
    instructions: '',
    files: [],
    warnings: [],
    visible: target,
    visibleToControl: target.kind === 'mcp' ? target : null,
  };
}
