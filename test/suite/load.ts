import { onTestFinished } from 'vitest';
import { formatProblem } from '../../src/core/errors.js';
import { openRepository } from '../../src/git/repository.js';
import { findSuites } from '../../src/load/find-suites.js';
import { loadConfig } from '../../src/load/load-config.js';
import { loadSuite } from '../../src/load/load-suite.js';
import { createRepository, type Files, GIT_ENV } from '../support/repository.js';

/** Commits the files, then loads the config and the first suite as a run would. */
export async function load(files: Files, directory = '') {
  const repository = await openRepository(createRepository(files).root, GIT_ENV);
  onTestFinished(() => repository.close());
  const revision = await repository.revision('HEAD');
  const { config, problems: configProblems } = await loadConfig(revision, directory);
  const sources = await findSuites(revision, config, directory);
  const loaded = sources[0] && (await loadSuite(revision, sources[0], config));
  return {
    config,
    sources,
    suite: loaded?.suite,
    concerns: loaded?.concerns,
    problems: [...configProblems, ...(loaded?.problems ?? [])].map(formatProblem),
  };
}

export const ONE_CASE = 'cases: [{name: a, input: Hi, output: Hello}]\n';

/** Loads one case, which stands on line 3. */
export const loadCase = (keys: string, files: Files = {}) =>
  load({ 'p/a.eval.yaml': `target: a.md\ncases:\n  - {name: a, ${keys}}\n`, ...files });

/** Loads suite-level keys, which start on line 2. */
export const loadSettings = (keys: string, files: Files = {}) =>
  load({ 'p/a.eval.yaml': `${ONE_CASE}${keys}\n${/^target/m.test(keys) ? '' : 'target: a.md\n'}`, ...files });
