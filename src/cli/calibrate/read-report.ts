import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError, messageOf } from '../../core/errors.js';
import { parseJson } from '../../core/json.js';
import { decodeText } from '../../core/text.js';
import type { Report } from '../../schema/report.js';

const text = z.string();
const judged = z.object({ score: z.number(), reason: text });
const trials = z.array(
  z.object({
    trace: z.object({
      turns: z.array(z.object({ input: text, output: text, steps: z.array(z.object({ tool: text })) })),
    }),
    grade: z.object({
      checks: z.array(z.object({ id: text, label: text, passed: z.boolean(), judged: judged.optional() })),
    }),
  }),
);
const cases = z.array(
  z.object({ name: text, suite: text, trials: z.object({ base: trials, head: trials, control: trials }) }),
);
const report = z.object({
  schemaVersion: z.literal(1),
  head: text,
  headIsWorkingTree: z.boolean(),
  targets: z.array(z.object({ cases })),
});

/** `path` is a report.json, or the folder that holds one. */
export async function readReport(path: string): Promise<Report> {
  const file = (await stat(path).catch(() => undefined))?.isDirectory() ? join(path, 'report.json') : path;
  const advice = 'Give --from the report.json that `stepgate run --out DIR` writes.';
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}. ${advice}`);
  });
  const written: unknown = parseJson(decodeText(bytes));
  const [issue] = report.safeParse(written).error?.issues ?? [];
  if (!issue) return written as Report;
  const fault =
    written === undefined ? 'it is not JSON' : `at ${issue.path.join('.') || 'the top'}, ${issue.message}`;
  throw new InputError(`${file} is not a report that this stepgate reads: ${fault}. ${advice}`);
}
