import { regexProblem } from '../../match/regex.js';
import { fromPythonRegex } from '../../match/timbal/python-regex.js';
import type { Loader } from '../loader.js';
import type { CaseExam } from '../suite.js';
import type { Entry } from './entry.js';

/** What the readers of one file share. */
export interface Reading {
  loader: Loader;
  /** Regular expressions, to be compiled once the file is read. */
  patterns: Entry[];
}

/** The part of an exam that a test decides. */
export type TestExam = Omit<CaseExam, 'vars' | 'mocks' | 'ignoreTools'>;

export async function checkPatterns({ patterns }: Reading): Promise<void> {
  for (const entry of patterns) {
    const rewritten = fromPythonRegex(entry.str());
    const problem = await regexProblem(rewritten);
    if (problem) entry.error(problem.replace(`'${rewritten}'`, () => `'${entry.str()}'`));
  }
}
