import type { Json } from '../../core/json.js';

/** One thing for the built-in judge to score. JUDGE_PROMPT says what each kind means. */
export interface Question {
  kind:
    | 'expected_output'
    | 'assertion'
    | 'answer'
    | 'steps'
    | 'value'
    | 'parameters'
    | 'results'
    | 'uncalled_tool';
  /** The suite's words, never the agent's. */
  statement: string;
  /** From 0. Absent for the whole case. */
  turn?: number;
  /** The numbers of the steps that it needs. Absent when it is judged without them. */
  steps?: number[];
  /** An argument or a result, and what it is. */
  value?: { of: string; value: Json };
  tool?: string;
  optionalTools?: string[];
  /** The shell ran nothing, so the judge may say that it cannot tell. */
  commandsNotRun?: boolean;
}

/** One call to a suite's own Tester. */
export interface TesterQuestion {
  kind: 'tester';
  tester: string;
  rubric: string;
  turn?: number;
}

/** A question that a check puts in its own words, and scores on its own scale. */
export interface OwnQuestion {
  kind: 'own';
  /** Equal for two questions that one answer serves. */
  key: Json;
  put(): Promise<JudgeScore>;
}

export type AnyQuestion = Question | TesterQuestion | OwnQuestion;

export interface JudgeAnswer {
  score: number;
  reason: string;
}

/** A score from 0 to 5, and whether it reaches the threshold. */
export interface JudgeScore extends JudgeAnswer {
  holds: boolean;
}

/** Its answers never change which questions are asked. */
export type Ask = (question: AnyQuestion) => JudgeScore;

export type ExpectedOutputCheck = { kind: 'expected-output'; description: string };
