import { isObject } from '../../core/json.js';
import type { Problem } from '../../core/problem.js';
import { scalarAt } from '../outside-suite.js';
import { readJson } from '../read-json.js';
import type { Row } from './row.js';

/** One object a line. OpenAI's eval files wrap each in `item`. */
export function readJsonRows(path: string, text: string, problems: Problem[]): Row[] {
  const firstLines = new Map<string, number>();
  return text.split('\n').flatMap((written, index): Row[] => {
    if (written.trim() === '') return [];
    const line = index + 1;
    const file = readJson(path, written, problems, line);
    const at = isObject(file.valueAt(['item'])) && Object.keys(file.value ?? {}).length === 1 ? ['item'] : [];
    const row = file.valueAt(at);
    if (!isObject(row))
      return (
        file.error([], 'Each line must be one JSON object, such as {"input": "Hi", "contains": "Hello"}.') ??
        []
      );
    const cells = Object.entries(row).map(([heading, value]) => {
      if (!firstLines.has(heading)) firstLines.set(heading, line);
      return {
        heading,
        line: firstLines.get(heading) ?? line,
        value: scalarAt(file, [...at, heading]) ?? value,
      };
    });
    return [{ line, cells }];
  });
}
