/** Browser code that unpacks what page-data.ts packed. Trials stay packed until they are needed. */
export const DATA = `
const { words, pool, cases: packedCases } = JSON.parse(byId('data').textContent);

function readCase([name, line, shared, [base, head, control], command], index) {
  return { ...pool[shared], id: 'case-' + (index + 1), name, line, command, trials: { base, head, control } };
}

function readStep(index) {
  const step = pool[index];
  return { ...step, result: step.result === undefined ? undefined : pool[step.result] };
}

function readTrial([turns, checks, rest, seconds, tokens]) {
  return {
    ...pool[rest],
    seconds,
    tokens,
    checks: checks.map((index) => pool[index]),
    turns: turns.map(([input, steps, output]) => ({
      input: pool[input],
      steps: steps.map(readStep),
      output: pool[output],
    })),
  };
}

/** What the text filter looks in. */
function searchTextOf(item) {
  const turns = [...item.trials.base, ...item.trials.head].flatMap(([packed]) => packed);
  const said = turns.flatMap(([input, steps, output]) => [
    pool[input],
    pool[output],
    ...steps.map((index) => pool[index].tool),
  ]);
  const { name, suite, target, explanations, flags, notes } = item;
  return [name, suite, target, ...explanations, ...flags, ...notes, ...new Set(said)].join(' ').toLowerCase();
}

const cases = packedCases.map(readCase);
`;
