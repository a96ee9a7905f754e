import { messageOf, type Problem } from '../core/errors.js';
import { isLongNumber, type Json, type JsonObject } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { type Place, storedKey, WrittenFile } from './written-file.js';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]\n]|[^\s,:{}[\]"]+/g;
/** Slips that the parser's own words do not name. */
const SLIPS: [RegExp, string][] = [
  [/^\s*$/, 'it is empty.'],
  [/^```/m, 'it has a Markdown code fence. Remove it.'],
  [/^[ \t]*\/[/*]/m, 'it has a comment, which JSON does not allow. Remove it.'],
  [/,\s*[}\]],?$/m, 'it has a comma before a closing bracket. Remove it.'],
];

/** Strict JSON, with the line of every value. Many times quicker than reading it as YAML. */
export function readJson(path: string, text: string, problems: Problem[], firstLine = 1): WrittenFile {
  let line = firstLine;
  const report = (message: string): void => void problems.push({ severity: 'error', path, line, message });
  const tokens = text.matchAll(TOKEN);
  let hasProtoKey = false;

  function next(): string {
    let token = tokens.next().value?.[0];
    for (; token === '\n'; token = tokens.next().value?.[0]) line++;
    return token ?? '';
  }

  function build(token: string, place: Place, depth: number): Json {
    if (depth > LIMITS.nesting) throw new Error(`it nests more than ${LIMITS.nesting} levels deep`);
    if (token === '{') return buildObject(place, depth);
    if (token !== '[') return scalar(token, place);
    const values: Json[] = [];
    place.items = [];
    for (let item = next(); item !== ']'; item = next()) {
      const child: Place = { line };
      place.items.push(child);
      values.push(build(item, child, depth + 1));
    }
    return values;
  }

  function buildObject(place: Place, depth: number): JsonObject {
    const object: JsonObject = {};
    place.keys = new Map();
    for (let token = next(); token !== '}'; token = next()) {
      const name = JSON.parse(token) as string;
      const key = storedKey(name);
      hasProtoKey ||= key !== name;
      const child: Place = { line };
      const first = place.keys.get(key);
      if (first) report(`The key "${name}" is already set on line ${first.line}. Keep one.`);
      place.keys.set(key, child);
      object[key] = build(next(), child, depth + 1);
    }
    return object;
  }

  try {
    JSON.parse(text);
    const first = next();
    const place: Place = { line };
    const value = build(first, place, 0);
    return new WrittenFile(path, value, place, problems, hasProtoKey);
  } catch (error) {
    const [where = '', position] = /(?: in JSON)? at position (\d+).*/.exec(messageOf(error)) ?? [];
    if (position) line = firstLine + text.slice(0, Number(position)).split('\n').length - 1;
    const slip = SLIPS.find(([pattern]) => pattern.test(text))?.[1];
    const reason = messageOf(error).replace(where, '').replace(/\s+/g, ' ');
    report(`This is not readable JSON: ${slip ?? `${reason}. Check its commas, quotes and brackets.`}`);
    return new WrittenFile(path, null, { line }, null);
  }
}

function scalar(token: string, place: Place): Json {
  const value = JSON.parse(token) as Json;
  if (typeof value !== 'number') return value;
  place.text = token;
  return isLongNumber(token) || !Number.isFinite(value) ? token : value;
}
