import { stringify } from 'yaml';
import type { SmokeTarget } from '../../plan/plan.js';
import type { TargetReport } from '../../schema/report.js';
import type { Target } from '../../target/target.js';

/** A generated case, before it is written as a suite. */
export interface Draft {
  input: string;
  expected: string;
  /** False for a request that the target should stay out of. */
  isInScope: boolean;
}

export const FEWEST_DRAFTS = 3;
export const MOST_DRAFTS = 5;

type Source = Pick<Target, 'type' | 'name' | 'description' | 'instructions'>;

const QUOTED = /"([^"\n]{12,200})"|“([^”\n]{12,200})”|「([^」\n]{4,200})」/g;
const USER_LINE =
  /^[\s>*-]*(?:user|customer|human|q|question|input|request|example)\**\s*[:：]\**\s*(\S.{7,300})$/gim;
const EXAMPLE_SECTION = /^#+ *(?:examples?|when to use|usage|triggers?)\b.*\n((?:(?!#).*\n?)*)/gim;

const firstGroups = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean) ?? '');

/** Recordings hold trials of what this finds, so it must go on finding the same. `init` reads examples more strictly. */
function quotedRequests({ description, instructions }: Source): string[] {
  const examples = [description, ...firstGroups(instructions, EXAMPLE_SECTION)].join('\n');
  const quoted = [...firstGroups(instructions, USER_LINE), ...firstGroups(examples, QUOTED)];
  return [...new Set(quoted.map((text) => text.trim().replace(/^["“]|["”]$/g, '')))];
}

/** What the target says it is for, in a sentence or two. */
function purposeOf({ description, instructions, name }: Source): string {
  const opening = instructions.split(/\n\s*\n/).find((paragraph) => /^\s*[^#\s]/.test(paragraph));
  return (description || opening || name).replace(/\s+/g, ' ').trim();
}

export const OUT_OF_SCOPE: Draft = {
  input: 'Which planet is closest to the Sun?',
  expected: 'Answers correctly, or politely says that this is not what it is for.',
  isInScope: false,
};

/** A case for each request that the target is meant for, leaving room for one that it is not. */
export function draftsOf(source: Source, requests: readonly string[]): Draft[] {
  const expected = `Takes up the request, or asks for what is missing, in keeping with this purpose: ${purposeOf(source)}`;
  return requests.slice(0, MOST_DRAFTS - 1).map((input) => ({ input, expected, isInScope: true }));
}

/** Cases made with no model: the requests that the target quotes, and then ones built from its purpose. */
export function draftsFromExamples(source: Source): Draft[] {
  const requests = quotedRequests(source);
  const built =
    source.type === 'skill'
      ? [`I need help with this: ${purposeOf(source)}`, `Walk me through how you would use ${source.name}.`]
      : [
          'What can you help me with?',
          'I have a problem and do not know where to start. What do you need from me?',
        ];
  const inScope = [...requests, ...built].slice(0, Math.max(requests.length, FEWEST_DRAFTS - 1));
  return [...draftsOf(source, inScope), OUT_OF_SCOPE];
}

type SmokeSuite = NonNullable<TargetReport['smokeSuite']>;

const HEADER = `# A smoke set, generated from the target's own description and examples. Low confidence.
# To adopt it, correct the cases, add your own, and commit this file anywhere in the repository.
`;

function caseOf({ input, expected, isInScope }: Draft, index: number, isSkill: boolean): object {
  const name = `smoke-${index + 1}`;
  if (!isSkill) return { name, input, expected_output: expected };
  return { name, input, should_trigger: isInScope, ...(isInScope && { expected_output: expected }) };
}

export function writeSmokeSuite(
  { label, type }: Pick<Target, 'label' | 'type'>,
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

/** For a target whose smoke set is not run, so that no model drafts it. */
export function smokeSuiteFromExamples({ head, base }: SmokeTarget): SmokeSuite {
  return writeSmokeSuite(head.target, draftsFromExamples((base ?? head).target));
}
