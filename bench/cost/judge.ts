// A test double: the built-in judge's part in a script.
import { JUDGE_PROMPT } from '../../src/checks/judge/prompts.js';
import type { Script } from './model-server.js';

interface JudgeDocument {
  material: unknown;
  questions: { id: string; statement: string }[];
}

/** `material` is the record of the run, as JSON. */
export type Holds = (statement: string, material: string) => boolean;

const MET = { reason: 'The answer makes this point and illustrates it.', score: 5 };
const UNMET = { reason: 'Nothing in the answer makes this point.', score: 2 };

/** Answers the judge's requests with `holds`, and leaves all others to `agent`. */
export function withJudge(holds: Holds, agent: Script): Script {
  return (asked) => {
    if (asked.system !== JUDGE_PROMPT) return agent(asked);
    const { material, questions }: JudgeDocument = JSON.parse(asked.input);
    const record = JSON.stringify(material);
    const answers = questions.map(({ id, statement }) => ({
      id,
      needs_running: false,
      ...(holds(statement, record) ? MET : UNMET),
    }));
    return JSON.stringify({ answers, scope_reason: 'It does what was asked.', scope_fit: 0 });
  };
}
