import { stringify } from 'yaml';
import type { Subject } from '../../target/subject.js';
import type { TargetReport } from '../report.js';
import type { Draft } from './examples.js';

export type SmokeSuite = NonNullable<TargetReport['smokeSuite']>;

const HEADER = `# A smoke set, generated from the target's own description and examples. Low confidence.
# To adopt it, correct the cases, add your own, and commit this file anywhere in the repository.
`;

function caseOf({ input, expected, isInScope }: Draft, index: number, isSkill: boolean): object {
  const name = `smoke-${index + 1}`;
  if (!isSkill) return { name, input, expected_output: expected };
  return { name, input, should_trigger: isInScope, ...(isInScope && { expected_output: expected }) };
}

export function writeSmokeSuite(
  { label, type }: Pick<Subject, 'label' | 'type'>,
  drafts: readonly Draft[],
): SmokeSuite {
  const cases = drafts.map((draft, index) => caseOf(draft, index, type === 'skill'));
  const stem = label
    .replace(/(\/SKILL)?\.\w+$/, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-/, '');
  return {
    fileName: `${stem}.eval.yaml`,
    text: HEADER + stringify({ version: 1, target: `/${label}`, cases }, { lineWidth: 0 }),
  };
}
