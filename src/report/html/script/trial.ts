/** Browser code that shows one trial: what was asked, the steps, the answer and the checks. */
export const TRIAL = `
const FAULTS = { 'no-mock': 'no mock', 'unknown-tool': 'unknown tool', 'malformed-arguments': 'malformed arguments' };

function stepView({ tool, input, result, error, fault }) {
  const summary = [
    el('code', {}, tool),
    (fault || error !== undefined) && el('span', { class: 'bad' }, ' ' + (FAULTS[fault] ?? 'error')),
    input && el('span', { class: 'muted' }, ' ' + JSON.stringify(input).slice(0, 120)),
  ];
  return fold({ class: 'step' }, summary, () => [
    part('Tool', block(tool)),
    part('Arguments', input === undefined ? muted('Not recorded.') : block(input)),
    error !== undefined && part('Error', block(error)),
    result === undefined ? error === undefined && part('Result', muted('Not recorded.')) : part('Result', block(result)),
  ]);
}

function turnView({ input, steps, output }, index, turns) {
  return [
    part(turns.length > 1 ? 'User, turn ' + (index + 1) : 'User', block(input, 'prose')),
    part('Steps', steps.length > 0 ? steps.map(stepView) : muted('No tool was called.')),
    part('Answer', block(output, 'prose answer')),
  ];
}

function checkView({ label, passed, explanations, judged }) {
  const repeatsJudge = (text) => judged && text.startsWith('The judge gave ') && text.endsWith(judged.reason);
  const reasons = explanations.filter((text) => !repeatsJudge(text));
  return el('li', {}, tick(passed), el('div', {},
    label,
    judged && muted(['Judge: ', el('b', {}, Number(judged.score.toFixed(2)) + '/5'), ' ', judged.reason]),
    reasons.map(muted),
  ));
}

function haltView({ kind, message, error }) {
  return part('Halted: ' + kind, block(message, 'prose halt'),
    error?.traceback && fold({ class: 'step' }, error.type, () => block(error.traceback)));
}

function trialView({ turns, skills, files = {}, halt, verify, checks, scopeFit, notes, seconds, tokens }) {
  const written = Object.entries(files).map(([path, text]) =>
    fold({ class: 'step' }, el('code', {}, path), () => block(text)));
  const figures = [
    seconds + ' s',
    tokens !== null && number(tokens) + ' tokens',
    scopeFit !== null && 'ScopeFit ' + (scopeFit > 0 ? '+' : '') + scopeFit,
  ];
  return el('div', { class: 'trial' },
    skills?.length > 0 && part('Skills activated', el('code', {}, skills.join(', '))),
    turns.map(turnView),
    halt && haltView(halt),
    written.length > 0 && part('Files written', written),
    verify && part('Verify command: exit ' + verify.exitCode, block(verify.output)),
    checks.length > 0 && part('Checks', el('ul', { class: 'checks' }, checks.map(checkView))),
    notes.length > 0 && part('Notes', bullets(notes)),
    muted(figures.filter(Boolean).join(' · ')),
  );
}
`;
