import { canonicalJson, isObject, type Json, type JsonObject, parseJson } from '../../core/json.js';

const DEEPEST = 32;

export interface FoundObject {
  value: JsonObject;
  /** JSON keeps the last of two equal keys, which would hide a second score. */
  repeatsScore: boolean;
}

/**
 * The outermost JSON objects in a text, fenced or among prose. For a reply, it leaves out <think> blocks and
 * the members of an object that is broken, whose meaning is lost with it.
 */
function objectsIn(text: string, isReply: boolean): FoundObject[] {
  let found: FoundObject[] = [];
  const marks = isReply ? /\{(?=\s*")|<\/?think(?:ing)?>/gi : /\{(?=\s*")/g;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] === '{') {
      const span = spanAt(text, mark.index);
      const value = span && parseJson(text.slice(mark.index, span.end));
      if (!span || !isObject(value)) continue;
      const isMember = isReply && /"\w+"\s*:\s*$/.test(text.slice(Math.max(0, mark.index - 40), mark.index));
      if (!isMember) found.push({ value, repeatsScore: span.repeatsScore });
      marks.lastIndex = span.end;
    } else if (mark[0].startsWith('</')) {
      // Some chat templates write the opening tag themselves.
      found = [];
    } else {
      const close = /<\/think(?:ing)?>/gi;
      close.lastIndex = mark.index;
      if (!close.test(text)) break;
      marks.lastIndex = close.lastIndex;
    }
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

/** The JSON objects of a judge's reply, without those that it only quotes from the evidence. */
export function ownObjects(reply: string, evidence: Json): FoundObject[] {
  const planted = objectsWithin(evidence);
  const isAllJson = /^\s*\{[\s\S]*\}\s*$/.test(reply);
  const found = objectsIn(reply, true);
  // Among prose a quotation may drop keys. Alone, `{"score": 5}` is a quotation only when it is exact.
  const isQuoteOf = (value: JsonObject, source: JsonObject): boolean =>
    (!isAllJson || found.length > 1 || Object.keys(value).length === Object.keys(source).length) &&
    Object.entries(value).every(
      ([key, item]) => Object.hasOwn(source, key) && canonicalJson(source[key]) === canonicalJson(item),
    );
  return found.filter(({ value }) => !planted.some((source) => isQuoteOf(value, source)));
}

/** Every object in a value, and in any of its texts that could spell a verdict. */
function objectsWithin(evidence: Json): JsonObject[] {
  const objects: JsonObject[] = [];
  const pending = [evidence];
  for (const item of pending) {
    if (typeof item === 'string' && /score|scope/i.test(item)) {
      for (const { value } of objectsIn(item, false)) pending.push(value);
    } else if (typeof item === 'object' && item !== null) {
      if (isObject(item)) objects.push(item);
      for (const inner of Object.values(item)) pending.push(inner);
    }
  }
  return objects;
}
