import { TrialError } from '../../core/errors.js';
import { fillLiterally } from '../../host/variables.js';
import type { Choice, Tester } from '../../suite/suite.js';
import type { Message } from '../../trace/message.js';
import type { GradeRequest } from '../grade.js';
import { TOP_SCORE, type Verdict } from './question.js';

const ATTEMPTS = 3;

const bare = (text: string): string => text.toLowerCase().replace(/^[\s"'`*]+|[\s"'`*.!]+$/g, '');

/** The first listed choice in the reply. One inside a longer choice does not count: "incorrect" is not "correct". */
function choiceIn(reply: string, choices: readonly Choice[]): Choice | undefined {
  const texts = choices.map(({ choice }) => choice.toLowerCase());
  const standsAlone = (text: string): boolean =>
    texts
      .filter((other) => other !== text && other.includes(text))
      .sort((a, b) => b.length - a.length)
      .reduce((rest, longer) => rest.replaceAll(longer, '\n'), reply.toLowerCase())
      .includes(text);
  return (
    choices.find(({ choice }) => bare(choice) === bare(reply)) ??
    choices.find(({ choice }) => standsAlone(choice.toLowerCase()))
  );
}

/** Asks a Tester that answers with one of its choices. Any choice that scores above 0 passes in full. */
export async function askForChoice(
  { judge, exam }: GradeRequest,
  name: string,
  { prompt, system, model, choices = [] }: Tester,
  completion: string,
): Promise<Verdict> {
  const spec = model ?? judge.spec;
  if (!spec)
    throw new TrialError(
      `No model is named for the evaluator '${name}'. Set \`judge:\` in stepgate.yaml.`,
      false,
    );
  const vars = { input: exam.turns[0]?.input ?? '', ...exam.vars, completion };
  const opening: Message[] = system ? [{ role: 'system', content: fillLiterally(system, vars) }] : [];
  const listed = choices.map(({ choice }) => JSON.stringify(choice)).join(', ');
  let reply = '';
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const content =
      fillLiterally(prompt, vars) + (attempt > 0 ? `\n\nReply with exactly one of: ${listed}.` : '');
    const { message, cutOff } = await judge.model.complete({
      model: spec,
      messages: [...opening, { role: 'user', content }],
    });
    reply = message.content.trim();
    const chosen = cutOff ? undefined : choiceIn(reply, choices);
    if (chosen) {
      return {
        score: chosen.score > 0 ? TOP_SCORE : 0,
        reason: `It chose "${chosen.choice}", which scores ${chosen.score}.`,
      };
    }
  }
  throw new TrialError(
    `The evaluator '${name}' (${spec.name}) chose none of ${listed} in ${ATTEMPTS} tries. ` +
      `Ask for one of them in its prompt. Its last reply was: ${reply || '(empty)'}`,
    false,
  );
}
