import { formatProblem } from '../../src/core/errors.js';
import { cli } from '../support/cli.js';
import { createRepository, type Files } from '../support/repository.js';

export async function validate(files: Files) {
  const { exitCode, stdout } = await cli(createRepository(files).root, ['validate', '--json']);
  const { suites, problems } = JSON.parse(stdout);
  return { exitCode, suites, problems: problems.map(formatProblem) as string[] };
}

export const skill = (name: string, description = 'Handles refunds.', body = 'Refunds take 30 days.') =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;

export const json = (value: unknown) => JSON.stringify(value, null, 2);

export const CONFIG = { 'stepgate.yaml': 'model: scripted\ncontrol: false\n' };
