import { onTestFinished } from 'vitest';
import { openRepository } from '../../src/git/repository.js';
import { BUILT_IN, type TargetSpec } from '../../src/suite/suite.js';
import { createRepository, type Files, GIT_ENV } from '../support/repository.js';

/** The files as a commit of a real repository. */
export async function revisionOf(files: Files) {
  const { root } = createRepository(files);
  const repository = await openRepository(root, GIT_ENV);
  onTestFinished(() => repository.close());
  return repository.revision('HEAD');
}

export function specOf(paths: string | string[], overrides: Partial<TargetSpec> = {}): TargetSpec {
  return {
    ref: { kind: 'files', paths: [paths].flat() },
    tools: [],
    host: BUILT_IN,
    ...overrides,
  };
}

export function skillText(name: string, description: string, body = 'Do the task.', more = '') {
  return `---\nname: ${name}\ndescription: ${description}\n${more}---\n${body}\n`;
}
