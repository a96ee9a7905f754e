/** Browser code for an open case: its findings, then base, head and control side by side. */
export const CASE_DETAIL = `
const SIDES = { base: 'Base', head: 'Head', control: 'Control, without the target' };
const LINE_KINDS = { '+': 'added', '-': 'removed', '!': 'changed' };

const diffView = (lines) =>
  el('div', { class: 'diff' }, lines.map((line) => el('div', { class: LINE_KINDS[line[0]] ?? 'same' }, line)));

/** Starts on the trial that tells the story: a head miss against a base pass. */
function sideView(item, side) {
  const trials = item.trials[side].map(readTrial);
  const wanted = side === 'base' || (side === 'head' && ['passed', 'fixed'].includes(item.status));
  const first = Math.max(0, trials.findIndex(({ passed }) => passed === wanted));
  const shown = el('div', {}, trialView(trials[first]));
  const choices = trials.map((trial, index) =>
    choice(item.id + side, [String(index + 1), tick(trial.passed)], index === first, () =>
      shown.replaceChildren(trialView(trial))));
  return el('div', { class: 'side', role: 'group', 'aria-label': SIDES[side] },
    el('div', { class: 'side-top' },
      el('h3', {}, SIDES[side]),
      item.rates[side] && muted(rateText(item.rates[side])),
      el('div', { class: 'choices', role: 'radiogroup', 'aria-label': 'Trial' }, choices),
    ),
    shown,
  );
}

function caseDetail(item) {
  const { explanations, flags, notes, stepDiff, blame, blameNote, examChange, command } = item;
  const findings = [
    ...explanations,
    ...flags,
    examChange && 'This change ' + (examChange.startsWith('marked') ? 'has it ' + examChange : examChange + ' the case') + '.',
    item.inBaselineForm && 'Shown as the baseline wrote it.',
    blameNote,
    ...notes,
  ].filter(Boolean);
  const sides = Object.keys(SIDES).filter((side) => item.trials[side].length > 0);
  return [
    muted([el('a', { href: '#' + item.id }, item.suite + ':' + item.line), ' · ' + item.target + ' · ' + item.evidence]),
    bullets(findings),
    el('div', { class: 'causes' },
      stepDiff.length > 0 && part('Steps, base to head', diffView(stepDiff)),
      blame.map(({ place, lines }) => part('Blamed edit, ' + place, diffView(lines))),
    ),
    sides.length > 0 ? el('div', { class: 'sides' }, sides.map((side) => sideView(item, side))) : muted('No trial finished.'),
    el('dl', { class: 'scores' }, item.scores.map((score, index) =>
      el('div', {}, el('dt', {}, words.dimensions[index]), el('dd', {}, score)))),
    command && part('Run it again', block(command)),
  ];
}
`;
