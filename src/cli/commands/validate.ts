import { sum } from '../../core/collections.js';
import type { Io } from '../../core/environment.js';
import { formatProblem, isError } from '../../core/errors.js';
import { plainJson, plainLine, plainText } from '../../core/escape.js';
import { count } from '../../core/wording.js';
import { type Validation, validateWorkingTree } from '../../gate/validate.js';
import { accessOf } from '../io.js';

function renderValidation({ suites, problems }: Validation): string {
  const errors = problems.filter(isError).length;
  const cases = sum(suites.map((suite) => suite.cases));
  const totals = [count(suites.length, 'suite'), count(cases, 'case'), count(errors, 'error')];
  return [
    ...suites.map((suite) => plainLine(`${suite.path}: ${count(suite.cases, 'case')} for ${suite.target}`)),
    ...problems.map((problem) => plainText(`${problem.severity}: ${formatProblem(problem)}`)),
    `${totals.join(', ')}, ${count(problems.length - errors, 'warning')}.`,
    ...(suites.length + errors === 0
      ? [
          'Suites are looked for in this folder and below. If yours are further up, run this there. `stepgate init` writes a first one.',
        ]
      : []),
  ].join('\n');
}

export async function validate(flags: { json?: boolean }, io: Io): Promise<number> {
  const validation = await validateWorkingTree(io.cwd, accessOf(io));
  io.stdout.write(`${flags.json ? plainJson(validation) : renderValidation(validation)}\n`);
  return validation.problems.some(isError) ? 2 : 0;
}
