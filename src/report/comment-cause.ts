import { count, listOf } from '../core/wording.js';
import type { Blame } from '../gate/report.js';
import { OWN_FORMAT } from '../suite/formats.js';
import { type Page, placeLink } from './comment-links.js';
import { code, fence, paragraphs, prose } from './markdown.js';
import type { Entry, Group } from './outline.js';
import { blameClaim, editLines } from './phrases.js';

const MOST_EDITS = 5;
const MOST_TOOLS = 2;

function behaviourOf({ result: { stepDiff } }: Entry): string {
  const tools = (op: string): string[] => [
    ...new Set(stepDiff.filter((step) => step.op === op).map(({ tool }) => tool)),
  ];
  const named = (names: string[]): string => listOf(names.map((name) => code(name, 60)));
  const [added, removed, changed, moved] = [
    tools('added'),
    tools('removed'),
    tools('changed'),
    tools('moved'),
  ];
  if ([added, removed, changed].some(({ length }) => length > MOST_TOOLS)) return '';
  // A tool that both sides call was neither dropped nor taken up: only the diff can tell that.
  const touched = [...added, ...removed];
  const shared = [...tools('same'), ...changed, ...moved];
  if (new Set(touched).size < touched.length || touched.some((tool) => shared.includes(tool))) return '';
  if (added.length > 0 && removed.length > 0) return `calls ${named(added)} instead of ${named(removed)}`;
  if (removed.length > 0) return `skips ${named(removed)}`;
  if (added.length > 0) return `now calls ${named(added)}`;
  if (changed.length > 0) return `calls ${named(changed)} with other arguments`;
  return moved.length > 0 ? 'calls its tools in another order' : '';
}

/** The step diff in a few words, or nothing unless they are true of every case. */
export function sharedBehaviour(group: Group): string {
  const words = behaviourOf(group[0]);
  return words && group.every((entry) => behaviourOf(entry) === words) ? `the agent ${words}` : '';
}

export function whyOf(page: Page, group: Group): string {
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

export function nextFor(group: Group): string {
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
  if (result.status === 'regressed') {
    return `**Next:** If the new behaviour is intended, update ${cases}. If not, ${fix}.`;
  }
  const history = result.status === 'already_failing' ? 'The baseline fails too. ' : '';
  const mark = result.format === OWN_FORMAT.name ? ', or accept the failure with `known_failing`' : '';
  return `**Next:** ${history}Correct ${code(target.tool)} or ${cases}${mark}.`;
}
