import { isObject, type Json, type JsonObject } from '../../core/json.js';
import { TOP_SCORE } from '../../schema/trial.js';
import type { FoundObject } from './json-objects.js';
import type { JudgeAnswer } from './question.js';

/** Why a reply cannot be used, in words for the judge and the user alike. */
export class UnreadableReply extends Error {}

interface Answer extends JudgeAnswer {
  needsRunning: boolean;
}

export interface Answers {
  /** In the order of the questions. */
  answers: Answer[];
  scopeFit: JudgeAnswer | null;
}

export const questionId = (index: number): string => `q${index + 1}`;

export function readTesterReply(found: readonly FoundObject[], scale: number): JudgeAnswer {
  const verdicts = valuesOf(found)
    .filter((object) => field(object, 'score') !== undefined)
    .map((object) => ({ score: scoreIn(field(object, 'score'), 0, scale), reason: reasonIn(object) }));
  return agreed(verdicts, 'the run');
}

/** `mayNeedRunning` has an entry for each question: whether the judge was allowed not to tell. */
export function readJudgeReply(found: readonly FoundObject[], mayNeedRunning: readonly boolean[]): Answers {
  const objects = valuesOf(found);
  const entries = objects.flatMap(entriesIn);
  const isOnly = mayNeedRunning.length === 1;
  const answers = mayNeedRunning.map((isAllowed, index) => {
    const own = entries.filter(({ id }) => (id === undefined ? isOnly : id === questionId(index)));
    return agreed(
      own.map(({ object }) => answerIn(object, isAllowed)),
      `question ${questionId(index)}`,
    );
  });
  const fits = objects.flatMap(scopeFitIn);
  const isBare = isOnly && objects.some((object) => field(object, 'score') !== undefined);
  return { answers, scopeFit: isBare && fits.length === 0 ? null : agreed(fits, 'scope_fit') };
}

function valuesOf(found: readonly FoundObject[]): JsonObject[] {
  if (found.length === 0) throw new UnreadableReply('it holds no JSON verdict of its own');
  if (found.some(({ repeatsScore }) => repeatsScore)) throw new UnreadableReply('it gives one score twice');
  return found.map(({ value }) => value);
}

/** Answers in a list, under their ids as keys, or standing alone. */
function entriesIn(object: JsonObject): { id?: string; object: JsonObject }[] {
  const listed = field(object, 'answers') ?? object;
  const keyed = Object.entries(isObject(listed) ? listed : {}).flatMap(([key, item]) =>
    /^q\d+$/i.test(key) ? [{ id: key.toLowerCase(), object: isObject(item) ? item : { score: item } }] : [],
  );
  const items = [...(Array.isArray(listed) ? listed.filter(isObject) : []), object].filter(
    (item) => field(item, 'score') !== undefined || field(item, 'needsrunning') === true,
  );
  return [...keyed, ...items.map((item) => ({ id: idIn(item), object: item }))];
}

function idIn(object: JsonObject): string | undefined {
  const id = field(object, 'id') ?? undefined;
  return id === undefined
    ? undefined
    : JSON.stringify(id)
        .toLowerCase()
        .replace(/^"?q?(\d+)"?$/, 'q$1');
}

function answerIn(object: JsonObject, mayNeedRunning: boolean): Answer {
  const reason = reasonIn(object);
  const said = field(object, 'needsrunning');
  if (mayNeedRunning && (said === true || said === 'true')) return { score: -1, reason, needsRunning: true };
  return { score: scoreIn(field(object, 'score'), 0, TOP_SCORE), reason, needsRunning: false };
}

function scopeFitIn(object: JsonObject): JudgeAnswer[] {
  const fit = field(object, 'scopefit') ?? undefined;
  if (fit === undefined) return [];
  const score = scoreIn(isObject(fit) ? field(fit, 'score') : fit, -2, 2);
  if (!Number.isInteger(score)) throw new UnreadableReply(`scope_fit is ${score}, not a whole number`);
  return [{ score, reason: isObject(fit) ? reasonIn(fit) : reasonIn(object, 'scopereason') }];
}

function agreed<Given extends JudgeAnswer>([first, ...others]: readonly Given[], about: string): Given {
  if (!first) throw new UnreadableReply(`it gives no score for ${about}`);
  if (others.some(({ score }) => score !== first.score)) {
    throw new UnreadableReply(`it gives conflicting verdicts for ${about}`);
  }
  return first;
}

function scoreIn(value: Json | undefined, least: number, most: number): number {
  const score = typeof value === 'string' && /^\s*[-+]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  if (typeof score === 'number' && score >= least && score <= most) return score || 0;
  throw new UnreadableReply(
    `the score ${JSON.stringify(value ?? null)} is not a number from ${least} to ${most}`,
  );
}

function reasonIn(object: JsonObject, name = 'reason(ing)?|explanation'): string {
  const reason = field(object, name);
  return typeof reason === 'string' ? reason.trim() : '';
}

/** `name` is a pattern for the key, without its letter case, underscores and spaces. */
function field(object: JsonObject, name: string): Json | undefined {
  const pattern = new RegExp(`^(?:${name})$`, 'i');
  return Object.entries(object).find(([key]) => pattern.test(key.replace(/[_ -]/g, '')))?.[1];
}
