import { canonicalJson, isObject, type Json, type JsonObject, parseJson } from '../../core/json.js';
import { TOP_SCORE } from '../../schema/trial.js';
import type { JudgeAnswer } from './question.js';

/** Why a reply cannot be used, in words for the judge and the user alike. */
export class UnreadableReply extends Error {}

const DEEPEST = 32;

interface FoundObject {
  value: JsonObject;
  /** JSON keeps the last of two equal keys, which would hide a second score. */
  repeatsScore: boolean;
}

/** The JSON objects of a judge's reply, without those that it only quotes from the evidence. */
export function ownObjects(reply: string, evidence: Json): JsonObject[] {
  const planted = objectsWithin(evidence);
  const isAllJson = /^\s*\{[\s\S]*\}\s*$/.test(reply);
  const found = objectsInText(reply, true);
  // Among prose a quotation may drop keys. Alone, `{"score": 5}` is a quotation only when it is exact.
  const isQuoteOf = (value: JsonObject, source: JsonObject): boolean =>
    (!isAllJson || found.length > 1 || Object.keys(value).length === Object.keys(source).length) &&
    Object.entries(value).every(
      ([key, item]) => Object.hasOwn(source, key) && canonicalJson(source[key]) === canonicalJson(item),
    );
  const own = found.filter(({ value }) => !planted.some((source) => isQuoteOf(value, source)));
  if (own.length === 0) throw new UnreadableReply('it holds no JSON verdict of its own');
  if (own.some(({ repeatsScore }) => repeatsScore)) throw new UnreadableReply('it gives one score twice');
  return own.map(({ value }) => value);
}

/** Every object in a value, and in any of its texts that could spell a score. */
function objectsWithin(evidence: Json): JsonObject[] {
  const objects: JsonObject[] = [];
  const pending = [evidence];
  for (const item of pending) {
    if (typeof item === 'string' && /score|scope/i.test(item)) {
      for (const { value } of objectsInText(item, false)) pending.push(value);
    } else if (typeof item === 'object' && item !== null) {
      if (isObject(item)) objects.push(item);
      for (const inner of Object.values(item)) pending.push(inner);
    }
  }
  return objects;
}

/**
 * The outermost JSON objects in a text, fenced or among prose. For a reply, it leaves out
 * the members of an object that is broken, whose meaning is lost with it.
 */
function objectsInText(text: string, isReply: boolean): FoundObject[] {
  const found: FoundObject[] = [];
  const marks = /\{(?=\s*")/g;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const span = spanAt(text, mark.index);
    const value = span && parseJson(text.slice(mark.index, span.end));
    if (!span || !isObject(value)) continue;
    const isMember = isReply && /"\w+"\s*:\s*$/.test(text.slice(Math.max(0, mark.index - 40), mark.index));
    if (!isMember) found.push({ value, repeatsScore: span.repeatsScore });
    marks.lastIndex = span.end;
  }
  return found;
}

/** Where the object that opens at `start` ends. Gives up at the first thing that JSON cannot hold. */
function spanAt(text: string, start: number): { end: number; repeatsScore: boolean } | undefined {
  const token = /\s*(?:("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|([{}])|[[\],]|[-+.\w]+)/y;
  const keys: Set<string>[] = [];
  let repeatsScore = false;
  token.lastIndex = start;
  for (let match = token.exec(text); match && keys.length <= DEEPEST; match = token.exec(text)) {
    const [, name = '', colon, brace] = match;
    if (brace === '{') keys.push(new Set());
    if (brace === '}') keys.pop();
    if (keys.length === 0) return { end: token.lastIndex, repeatsScore };
    if (!colon || !/^"(?:score|scope_fit|answers|q\d+)"$/i.test(name)) continue;
    repeatsScore ||= keys.at(-1)?.has(name.toLowerCase()) === true;
    keys.at(-1)?.add(name.toLowerCase());
  }
  return undefined;
}

interface Answer extends JudgeAnswer {
  needsRunning: boolean;
}

export interface Answers {
  /** In the order of the questions. */
  answers: Answer[];
  scopeFit: JudgeAnswer | null;
}

export const questionId = (index: number): string => `q${index + 1}`;

export function readTesterReply(objects: readonly JsonObject[], scale: number): JudgeAnswer {
  const answers = objects
    .filter((object) => field(object, 'score') !== undefined)
    .map((object) => ({ score: scoreIn(field(object, 'score'), 0, scale), reason: reasonIn(object) }));
  return agreed(answers, 'the run');
}

/** `mayNeedRunning` has an entry for each question: whether the judge was allowed not to tell. */
export function readJudgeReply(objects: readonly JsonObject[], mayNeedRunning: readonly boolean[]): Answers {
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
  if (id === undefined) return undefined;
  const written = JSON.stringify(id).toLowerCase();
  return written.replace(/^"?q?(\d+)"?$/, 'q$1');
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
