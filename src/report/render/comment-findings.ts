import { groupBy } from '../../core/collections.js';
import { count, listOf } from '../../core/wording.js';
import type { Blame } from '../../schema/case-report.js';
import type { BroadDrop } from '../../schema/report.js';
import { caseName, type Entry, fallText, percent } from '../case-facts.js';
import { acceptCommand, reproduceCommand } from './commands.js';
import { criticalSteps, editLines, missedAnswerLines, stepDiffLines } from './diff-lines.js';
import { failureTitle, quotedName } from './failure-title.js';
import { type Page, placeLink } from './links.js';
import { bullet, code, fence, paragraphs, prose, tableLines } from './markdown.js';
import { type Group, hasChanges, type Outline, objectionsTo, passes } from './outline.js';
import {
  bannedText,
  blameClaim,
  dropText,
  examChangeText,
  firstOf,
  groundsOf,
  groupStatus,
  joinFacts,
  missTexts,
  STATUS_WORDS,
  statusText,
} from './phrases.js';
import type { Item } from './sections.js';

const MOST_EDITS = 5;
const MOST_MEMBERS = 50;

function whyOf(page: Page, group: Group): string {
  const { blame, blameNote } = group[0].result;
  const note = blameNote && prose(blameNote);
  const [first] = blame;
  if (!first) return note ? `**Why:** ${note}` : '';
  const place = ({ path, startLine: start, endLine: end }: Blame): string =>
    placeLink(page, { path, start, end });
  const diff = (edit: Blame): string => fence(editLines(edit), 'diff');
  const claim = `${blameClaim(group)}${note ? ` ${note}` : ''}`;
  if (blame.length === 1) return paragraphs(`**Why:** The edit at ${place(first)}. ${claim}`, diff(first));
  return paragraphs(
    `**Why:** ${claim}`,
    ...blame.slice(0, MOST_EDITS).flatMap((edit) => [`At ${place(edit)}:`, diff(edit)]),
    blame.length > MOST_EDITS && `And ${count(blame.length - MOST_EDITS, 'more edit')}.`,
  );
}

function nextFor({ report }: Page, group: Group): string {
  const { target, result } = group[0];
  const cases = group.length > 1 ? 'the cases' : 'the case';
  const fix =
    result.blame.length > 0
      ? `undo or reword ${result.blame.length > 1 ? 'those edits' : 'that edit'}`
      : `correct ${code(target.tool)}`;
  if (result.status === 'expectation_changed') {
    return result.verdict === 'FAIL'
      ? `**Next:** \`gate.changed_expectations\` is \`fail\`, so ${fix} and restore ${cases}.`
      : `**Next:** Merge only if the new behaviour is intended. If not, ${fix} and restore ${cases}.`;
  }
  if (result.criticalMiss !== undefined) return `**Next:** So that it cannot happen again, ${fix}.`;
  const accept = acceptCommand(report, group);
  const command = accept && fence([accept], 'sh');
  if (result.status === 'regressed') {
    const intended = accept ? 'record it with this command, and commit the result:' : `update ${cases}.`;
    return paragraphs(
      `**Next:** If the new behaviour is a mistake, ${fix}. If it is intended, ${intended}`,
      command,
    );
  }
  const history =
    result.status === 'already_failing'
      ? 'The baseline fails too, which `gate.already_failing: ignore` would let through. '
      : '';
  const ending = accept ? ', or accept the failure with a reason:' : '.';
  return paragraphs(`**Next:** ${history}Correct ${code(target.tool)} or ${cases}${ending}`, command);
}

function nameOf(entry: Entry): string {
  return quotedName(entry, code);
}

function namesOf(group: Group): string {
  return listOf(group.map((entry) => code(caseName(entry))));
}

function suiteLink(page: Page, { result }: Entry): string {
  const commit = result.examChange === 'removed' ? (page.report.base ?? undefined) : undefined;
  return placeLink(page, { path: result.suite, start: result.line, commit });
}

function diffOf({ result }: Entry): string {
  return hasChanges(result.stepDiff) ? fence(stepDiffLines(result.stepDiff), 'diff') : '';
}

function membersOf(group: Group): string {
  const rows = group
    .slice(0, MOST_MEMBERS)
    .map((entry) => [
      nameOf(entry),
      prose(entry.result.evidence),
      prose(entry.result.explanations[0] ?? '', 160),
    ]);
  return paragraphs(
    `<details><summary>The ${count(group.length, 'case')}</summary>`,
    tableLines([['Case', 'Evidence', 'What happened'], ...rows]).join('\n'),
    group.length > MOST_MEMBERS && `And ${count(group.length - MOST_MEMBERS, 'more case')}.`,
    '</details>',
  );
}

/** What broke, why, and what to do next. Whatever serves only the person who mends it is folded. */
export function failureItem(page: Page, group: Group): Item {
  const [lead] = group;
  const { result, target } = lead;
  const several = group.length > 1;
  const title = `### ${failureTitle(group, code)}`;
  const evidence = `${several ? `For example, ${nameOf(lead)} passed on` : 'Trials passed:'} ${prose(result.evidence)}`;
  const isBlamed = result.blame.some(({ path }) => path === target.tool);
  const reasons = firstOf(missTexts(result), 5).map((reason) => bullet(reason));
  const trial = criticalSteps(result);
  const answer = missedAnswerLines(result);
  return {
    brief: paragraphs(title, evidence, bullet(result.explanations[0]?.split('\n')[0] ?? groupStatus(group))),
    full: paragraphs(
      title,
      joinFacts(evidence, !isBlamed && code(target.tool), suiteLink(page, lead)),
      ...groundsOf(result),
      reasons.join('\n'),
      trial ? paragraphs(`${trial.title}:`, fence(trial.lines)) : diffOf(lead),
      whyOf(page, group),
      nextFor(page, group),
      `<details><summary>Reproduce it${answer.length > 0 ? ', and see the answer' : ''}</summary>`,
      fence([reproduceCommand(page.report, lead)], 'sh'),
      answer.length > 0 && paragraphs('The head answered:', fence(answer)),
      '</details>',
      several && membersOf(group),
    ),
  };
}

export function dropItem(drop: BroadDrop, entries: readonly Entry[]): Item {
  const covered = entries.filter(({ result }) => drop.suite === null || result.suite === drop.suite);
  const tools = [...new Set(covered.map(({ target }) => target.tool))].map((tool) => code(tool));
  const [base, head] = [drop.base, drop.head].map(({ passed, trials }) => percent(passed / (trials || 1)));
  const title = `### The pass rate fell from ${base} to ${head} across ${drop.suite ? code(drop.suite) : 'the whole run'}`;
  const missed = covered.flatMap(({ result }) => {
    const miss = result.trials.head.flatMap(({ grade }) => grade.checks).find(({ passed }) => !passed);
    return miss?.explanations.slice(0, 1) ?? [];
  });
  const [[reason, cases] = []] = [...groupBy(missed, (text) => text)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return {
    brief: paragraphs(title, dropText(drop)),
    full: paragraphs(
      title,
      dropText(drop),
      reason && cases && bullet(reason, `The commonest miss, in ${count(cases.length, 'case')}: `),
      `**Next:** Review the whole change${tools.length > 0 ? ` to ${listOf(tools)}` : ''}, and look for an edit that bears on many cases.`,
    ),
  };
}

export function errorItem(group: Group): Item {
  const cause = group[0].result.explanations[0] ?? 'No cause was recorded.';
  const cases = group.length > 3 ? `${count(group.length, 'case')} (${namesOf(group)})` : namesOf(group);
  return { full: bullet(cause, `${cases}: `) };
}

export function fallItem(page: Page, entry: Entry): Item {
  const { fallChance = 0, evidence } = entry.result;
  const title = `### ${nameOf(entry)} is ${fallText(fallChance)}`;
  const trials = `Trials passed: ${prose(evidence)}`;
  const reasons = firstOf(objectionsTo(entry.result), 3).map((reason) => bullet(reason));
  return {
    brief: paragraphs(title, trials),
    full: paragraphs(title, joinFacts(trials, suiteLink(page, entry)), reasons.join('\n'), diffOf(entry)),
  };
}

export function bannedItem(page: Page, entry: Outline['banned'][number]): Item {
  const brief = `- ${nameOf(entry)} called ${code(entry.call.tool)}`;
  return {
    brief,
    full: joinFacts(`${brief} ${prose(bannedText(entry.call, entry.result))}`, suiteLink(page, entry)),
  };
}

export function flaggedItem(page: Page, entry: Entry): Item {
  const { result } = entry;
  const status = result.status === 'known_failing' ? 'known to fail' : STATUS_WORDS[result.status];
  const what = passes(result) ? 'passes, with a flag' : `is ${status}`;
  const title = `- ${nameOf(entry)} ${what} · ${prose(result.evidence)}`;
  const line = `${title} · ${suiteLink(page, entry)}`;
  const excuses = result.status === 'known_failing' ? result.notes : [];
  const reasons = firstOf([...excuses, ...objectionsTo(result)], 3);
  const listed = [line, ...reasons.map((reason) => `  - ${prose(reason)}`)].join('\n');
  const diff = !passes(result) && diffOf(entry);
  return { brief: title, full: diff ? `${paragraphs(listed, diff)}\n` : listed };
}

export function editedCaseItem(page: Page, entry: Entry): Item {
  const { result } = entry;
  const what = `${code(caseName(entry))} was ${examChangeText(result)}`;
  return { full: `- ${what} · ${statusText(result)} · ${suiteLink(page, entry)}` };
}

export function driftItem(group: Group): Item {
  const title = `${namesOf(group)} in ${code(group[0].target.tool)}`;
  return { brief: title, full: paragraphs(title, diffOf(group[0])) };
}
