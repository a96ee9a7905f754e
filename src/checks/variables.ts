import { fillVariables } from '../hosts/variables.js';
import { type Case, checksOf } from '../suite/suite.js';
import type { WrittenFile } from '../suite/written-file.js';

const NAMED_PLACEHOLDER = /\{\{ *[\p{L}_][\p{L}\p{N}_.-]* *\}\}/gu;

/** Warns once of each placeholder in a check that gets no value. Without any variables, braces are just text. */
export function warnOfUnfilledChecks(file: WrittenFile, cases: readonly Case[]): void {
  if (cases.every(({ spec }) => Object.keys(spec.vars).length === 0)) return;
  const said = new Set<string>();
  for (const [index, { name, spec }] of cases.entries()) {
    for (const placeholder of JSON.stringify(checksOf(spec)).match(NAMED_PLACEHOLDER) ?? []) {
      const value = fillVariables(placeholder, spec.vars);
      if ((value !== placeholder && value !== '') || said.has(placeholder)) continue;
      said.add(placeholder);
      const effect = value === '' ? 'is empty' : 'stays as written';
      file.warn(
        ['cases', index],
        `${placeholder} ${effect} in a check of the case "${name}". Give it a value under "vars".`,
      );
    }
  }
}
