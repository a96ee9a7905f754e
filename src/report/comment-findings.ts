import { count, listOf } from '../core/wording.js';
import { type Page, placeLink } from './comment-links.js';
import type { Item } from './fit.js';
import { bullet, code, fence, paragraphs, prose, tableLines } from './markdown.js';
import { type Entry, type Group, passes } from './outline.js';
import {
  blameClaim,
  editLines,
  examChangeText,
  firstOf,
  groupStatus,
  missedAnswerLines,
  restoreAdvice,
  STATUS_WORDS,
} from './phrases.js';
import { reproduceCommand } from './reproduce.js';
import { hasChanges, stepDiffLines } from './step-diff.js';

const MOST_MEMBERS = 50;
const MOST_EDITS = 5;

function namesOf(group: Group): string {
  const names = group.map(({ result }, index) => (index < 3 ? code(result.name) : ''));
  return listOf(names);
}

function suiteLink(page: Page, { result }: Entry): string {
  const commit = result.examChange === 'removed' ? (page.report.base ?? undefined) : undefined;
  return placeLink(page, { path: result.suite, start: result.line, commit });
}

function reasonsOf({ result }: Entry): string {
  const reasons = firstOf([...(passes(result) ? [] : result.explanations), ...result.flags], 5);
  return reasons.map((reason) => bullet(reason)).join('\n');
}

function diffOf({ result }: Entry): string {
  return hasChanges(result.stepDiff) ? fence(stepDiffLines(result.stepDiff), 'diff') : '';
}

function blameOf(page: Page, group: Group): string {
  const { blame, blameNote } = group[0].result;
  const note = blameNote && prose(blameNote);
  if (blame.length === 0) return note ? `**Cause:** ${note}` : '';
  const edits = blame.slice(0, MOST_EDITS).map((edit) => {
    const place = placeLink(page, { path: edit.path, start: edit.startLine, end: edit.endLine });
    return paragraphs(`At ${place}, ${restoreAdvice(edit)}:`, fence(editLines(edit), 'diff'));
  });
  return paragraphs(
    `**Cause:** ${blameClaim(group)}${note ? ` ${note}` : ''}`,
    ...edits,
    blame.length > MOST_EDITS && `And ${count(blame.length - MOST_EDITS, 'more edit')}.`,
  );
}

function membersOf(group: Group): string {
  const rows = group
    .slice(0, MOST_MEMBERS)
    .map(({ result }) => [
      code(result.name),
      prose(result.evidence),
      prose(result.explanations[0] ?? '', 160),
    ]);
  return paragraphs(
    `<details><summary>The ${count(group.length, 'case')}</summary>`,
    tableLines([['Case', 'Evidence', 'What happened'], ...rows]).join('\n'),
    group.length > MOST_MEMBERS && `And ${count(group.length - MOST_MEMBERS, 'more case')}.`,
    '</details>',
  );
}

export function failureItem(page: Page, group: Group): Item {
  const [lead] = group;
  const { result, target } = lead;
  const several = group.length > 1;
  const status = groupStatus(group);
  const title = several
    ? `### ${count(group.length, 'case')} ${status} together: ${namesOf(group)}`
    : `### ${code(result.name)} ${status === 'regressed' ? status : `is ${status}`}`;
  const evidence = `**Evidence${several ? ` from ${code(result.name)}` : ''}:** ${prose(result.evidence)}`;
  const answer = missedAnswerLines(result);
  const diff = diffOf(lead);
  return {
    brief: paragraphs(title, evidence, bullet(result.explanations[0]?.split('\n')[0] ?? status)),
    full: paragraphs(
      title,
      `${evidence} · ${code(target.tool)} · ${suiteLink(page, lead)}`,
      reasonsOf(lead),
      diff && paragraphs('Steps, from base (`-`) to head (`+`):', diff),
      blameOf(page, group),
      'Reproduce it locally:',
      fence([reproduceCommand(page.report, lead)], 'sh'),
      answer.length > 0 &&
        paragraphs('<details><summary>What the head answered</summary>', fence(answer), '</details>'),
      several && membersOf(group),
    ),
  };
}

export function errorItem(group: Group): Item {
  const cause = group[0].result.explanations[0] ?? 'No cause was recorded.';
  const cases = group.length > 3 ? `${count(group.length, 'case')} (${namesOf(group)})` : namesOf(group);
  return { full: bullet(cause, `${cases}: `) };
}

function caseItem(page: Page, entry: Entry, what: string): Item {
  const { result } = entry;
  const title = `- ${code(result.name)} ${what} · ${prose(result.evidence)}`;
  const line = `${title} · ${suiteLink(page, entry)}`;
  if (result.verdict !== 'FLAG') return { brief: title, full: line };
  const reasons = firstOf([...(passes(result) ? [] : result.explanations), ...result.flags], 3);
  const listed = [line, ...reasons.map((reason) => `  - ${prose(reason)}`)].join('\n');
  const diff = !passes(result) && diffOf(entry);
  return { brief: title, full: diff ? `${paragraphs(listed, diff)}\n` : listed };
}

export function flaggedItem(page: Page, entry: Entry): Item {
  const { result } = entry;
  return caseItem(page, entry, passes(result) ? 'passes, with a flag' : `is ${STATUS_WORDS[result.status]}`);
}

export function examChangeItem(page: Page, entry: Entry): Item {
  const { result } = entry;
  const what = `was ${examChangeText(result)}`;
  if (result.status === 'expectation_changed') {
    return caseItem(page, entry, `${what}, and **its baseline form no longer passes**`);
  }
  return {
    full: `- ${code(result.name)} ${what} · ${STATUS_WORDS[result.status]} · ${suiteLink(page, entry)}`,
  };
}

export function driftItem(group: Group): Item {
  const title = `${namesOf(group)} in ${code(group[0].target.tool)}`;
  return { brief: title, full: paragraphs(title, diffOf(group[0])) };
}
