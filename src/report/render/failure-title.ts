// A failure's cause in one line: which cases, what became of them, and what the agent does differently.

import { count, listOf } from '../../core/wording.js';
import { caseName, type Entry } from '../case-facts.js';
import type { Group } from './outline.js';
import { groupStatus, requestOfUnnamed, STATUS_WORDS } from './phrases.js';

/** Sets a user's words apart from ours, in at most `most` characters. */
type Quote = (text: string, most?: number) => string;

const MOST_TOOLS = 2;

function behaviourOf({ result: { stepDiff } }: Entry, quote: Quote): string {
  const tools = (op: string): string[] => [
    ...new Set(stepDiff.filter((step) => step.op === op).map(({ tool }) => tool)),
  ];
  const named = (names: string[]): string => listOf(names.map((name) => quote(name, 60)));
  const added = tools('added');
  const removed = tools('removed');
  const changed = tools('changed');
  const moved = tools('moved');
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
function sharedBehaviour(group: Group, quote: Quote): string {
  const words = behaviourOf(group[0], quote);
  return words && group.every((entry) => behaviourOf(entry, quote) === words) ? `the agent ${words}` : '';
}

export function quotedName(entry: Entry, quote: Quote): string {
  const request = requestOfUnnamed(entry.result);
  return `${quote(caseName(entry))}${request ? ` (${quote(request, 60)})` : ''}`;
}

export function failureTitle(group: Group, quote: Quote): string {
  const { examChange, criticalMiss } = group[0].result;
  if (criticalMiss !== undefined) return `${quotedName(group[0], quote)} missed a critical check`;
  const words = groupStatus(group);
  const several = group.length > 1;
  const who = several ? count(group.length, 'case') : quotedName(group[0], quote);
  const rewritten = several
    ? 'were edited or removed'
    : `was ${examChange === 'removed' ? 'removed' : 'edited'}`;
  const predicates: Record<string, string> = {
    [STATUS_WORDS.regressed]: 'regressed',
    [STATUS_WORDS.expectation_changed]: `would have regressed, but ${rewritten}`,
  };
  const predicate = predicates[words] ?? `${several ? 'are' : 'is'} ${words}`;
  const behaviour = sharedBehaviour(group, quote);
  return `${who} ${predicate}${behaviour && `: ${behaviour}`}`;
}
