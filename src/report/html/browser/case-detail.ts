import type { Case, Check, Side, Step, Trial, Turn } from './data.js';
import {
  block,
  bullets,
  type Child,
  choice,
  el,
  explanation,
  fold,
  muted,
  part,
  rateText,
  sentence,
  tick,
} from './elements.js';

const SIDES = { base: 'Base', head: 'Head', control: 'Control, without the target' };
const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '!': 'changed' };
const FAULTS: Record<string, string> = {
  'no-mock': 'no mock',
  'unknown-tool': 'unknown tool',
  'malformed-arguments': 'malformed arguments',
  'forbidden-arguments': 'forbidden arguments',
};

function stepView({ tool, input, result, error, fault }: Step): Child {
  const summary = [
    el('code', {}, tool),
    (fault || error !== undefined) && el('span', { class: 'bad' }, ` ${FAULTS[fault ?? ''] ?? 'error'}`),
    input && el('span', { class: 'muted' }, ` ${input.slice(0, 120)}`),
  ];
  const recorded = (json?: string) => (json === undefined ? muted('Not recorded.') : block(JSON.parse(json)));
  return fold({ class: 'step' }, summary, () => [
    part('Tool', block(tool)),
    part('Arguments', recorded(input)),
    error !== undefined && part('Error', block(error)),
    (result !== undefined || error === undefined) && part('Result', recorded(result)),
  ]);
}

function turnView({ input, steps, output }: Turn, index: number, turns: Turn[]): Child {
  return [
    part(turns.length > 1 ? `User, turn ${index + 1}` : 'User', block(input, 'prose')),
    part('Steps', steps.length > 0 ? steps.map(stepView) : muted('No tool was called.')),
    part('Answer', block(output, 'prose answer')),
  ];
}

function checkView({ label, passed, explanations, judged }: Check): Child {
  const repeatsJudge = (text: string) =>
    judged && text.startsWith('The judge gave ') && text.endsWith(judged.reason);
  const reasons = explanations.filter((text) => !repeatsJudge(text));
  const score =
    judged && muted(['Judge: ', el('b', {}, `${Number(judged.score.toFixed(2))}/5`), ' ', judged.reason]);
  return el('li', {}, tick(passed), el('div', {}, label, score, reasons.map(muted)));
}

function haltView({ kind, message, error }: NonNullable<Trial['halt']>): Child {
  const traceback = error?.traceback && fold({ class: 'step' }, error.type, () => block(error.traceback));
  return part(`Halted: ${kind}`, block(message, 'prose halt'), traceback);
}

function trialView({ turns, skills, files = {}, halt, verify, checks, notes, figures }: Trial): HTMLElement {
  const written = Object.entries(files).map(([path, text]) =>
    fold({ class: 'step' }, el('code', {}, path), () => block(text)),
  );
  return el(
    'div',
    { class: 'trial' },
    skills && skills.length > 0 && part('Skills activated', el('code', {}, skills.join(', '))),
    turns.map(turnView),
    halt && haltView(halt),
    written.length > 0 && part('Files written', written),
    verify && part(`Verify command: exit ${verify.exitCode}`, block(verify.output)),
    checks.length > 0 && part('Checks', el('ul', { class: 'checks' }, checks.map(checkView))),
    notes.length > 0 && part('Notes', bullets(notes.map(sentence))),
    muted(figures),
  );
}

/** Starts on the trial that tells the story: a head miss against a base pass. */
function sideView(item: Case, side: Side): Child {
  const trials = item.trials[side];
  const wanted = side === 'base' || (side === 'head' && ['passed', 'fixed'].includes(item.status));
  const critical = side === 'head' && item.criticalMiss !== undefined ? trials[item.criticalMiss] : undefined;
  const first = critical ?? trials.find(({ passed }) => passed === wanted) ?? trials[0];
  if (!first) return undefined;
  // Equal trials are one object, so they are told apart by their places.
  const firstIndex = trials.indexOf(first);
  const shown = el('div', {}, trialView(first));
  const choices = trials.map((trial, index) =>
    choice(`${side} ${item.link}`, [String(index + 1), tick(trial.passed)], index === firstIndex, () =>
      shown.replaceChildren(trialView(trial)),
    ),
  );
  const top = [
    el('h3', {}, SIDES[side]),
    item.rates[side] && muted(rateText(item.rates[side])),
    el('div', { class: 'choices', role: 'radiogroup', 'aria-label': 'Trial' }, choices),
  ];
  const attributes = { class: 'side', role: 'group', 'aria-label': SIDES[side] };
  return el('div', attributes, el('div', { class: 'side-top' }, top), shown);
}

function diffView({ title, lines }: Case['diffs'][number]): Child {
  const rows = lines.map((runs) => {
    const sign = runs[0]?.charAt(0) ?? '';
    const words = runs.map((run, index) =>
      index % 2 && run ? el(sign === '-' ? 'del' : 'ins', {}, run) : run,
    );
    return el('div', { class: LINE_KINDS[sign] ?? 'same' }, words);
  });
  return part(title, el('div', { class: 'diff' }, rows));
}

/** An open case: its findings, then base, head and control side by side. */
export function caseDetail(item: Case): Child {
  const { explanations, flags, remarks, notes, diffs, command } = item;
  const link = el('a', { href: `#${item.link}` }, `${item.suite}:${item.line}`);
  const sides = (['base', 'head', 'control'] as const).map((side) => sideView(item, side));
  const scores = item.scores.map(([name, score]) => el('div', {}, el('dt', {}, name), el('dd', {}, score)));
  return [
    muted([link, ` · ${item.target} · ${item.evidence}`]),
    bullets([
      ...explanations.map((text) => explanation(item, text)),
      ...[...flags, ...remarks, ...notes].map(sentence),
    ]),
    el('div', { class: 'causes' }, diffs.map(diffView)),
    sides.some(Boolean) ? el('div', { class: 'sides' }, sides) : muted('No trial finished.'),
    el('dl', { class: 'scores' }, scores),
    command && part('Run it again', block(command)),
  ];
}
