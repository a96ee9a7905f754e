import { onTestFinished } from 'vitest';
import { openRepository } from '../../src/git/repository.js';
import { GIT_ENV } from '../support/repository.js';

/** Stays open until the test ends. */
export async function open(folder: string, env: Record<string, string> = {}) {
  const repository = await openRepository(folder, { ...GIT_ENV, ...env });
  onTestFinished(() => repository.close());
  return repository;
}
