import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { InputError, messageOf } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import { decodeText } from '../../core/text.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { CALIBRATION_FILE, type LabeledSample } from './samples.js';

const VERSION = 1;

const text = z.string();
const checks = z.array(z.object({ kind: text }));
/** Names only what must be there. Whatever else a mark holds is kept. */
const mark = z.object({
  id: text,
  suite: text,
  case: text,
  holds: z.boolean(),
  check: z.object({ id: text, label: text }),
  judge: z.object({ passed: z.boolean(), score: z.number(), reason: text, model: text, fingerprint: text }),
  subject: z.object({ name: text }),
  settings: z.object({ testers: z.record(text, z.object({ prompt: text, scale: z.number() })) }),
  exam: z.object({
    history: z.array(z.object({ role: text, content: text })),
    turns: z.array(z.object({ input: text, checks })),
    checks,
  }),
  trace: z.object({
    turns: z.array(z.object({ input: text, output: text, steps: z.array(z.object({ tool: text })) })),
  }),
});
const file = z.object({ version: z.literal(VERSION), marks: z.array(mark) });

/** A sample under the file's own keys, which do not follow the names in memory. */
type StoredMark = Omit<LabeledSample, 'target' | 'caseSpec'> & {
  subject: LabeledSample['target'];
  exam: LabeledSample['caseSpec'];
};

function decode({ subject, exam, ...rest }: StoredMark): LabeledSample {
  return { ...rest, target: subject, caseSpec: exam };
}

/** In the order that reads best in a diff. */
function encode(sample: LabeledSample): StoredMark {
  const { id, suite, case: name, check, holds, judge, target, settings, caseSpec, trace, ...rest } = sample;
  return {
    id,
    suite,
    case: name,
    check,
    holds,
    judge,
    subject: target,
    settings,
    exam: caseSpec,
    trace,
    ...rest,
  };
}

/** Throws an InputError for a damaged or newer file. `path` names it in that error. */
export function parseMarks(bytes: Buffer, path: string): LabeledSample[] {
  const damaged = (fault: string): InputError =>
    new InputError(`${path} is damaged: ${fault}. Restore it from git, or move it away to start again.`);
  let written: unknown;
  try {
    written = JSON.parse(decodeText(bytes));
  } catch (error) {
    throw damaged(`it is not JSON (${messageOf(error)})`);
  }
  if (isObject(written) && typeof written.version === 'number' && written.version > VERSION) {
    throw new InputError(
      `${path} has version ${written.version}, and this stepgate reads version ${VERSION}. Upgrade stepgate.`,
    );
  }
  const [issue] = file.safeParse(written).error?.issues ?? [];
  if (issue) throw damaged(`at ${issue.path.join('.') || 'the top'}, ${issue.message}`);
  return (written as { marks: StoredMark[] }).marks.map(decode);
}

function formatMarks(marks: readonly LabeledSample[]): string {
  return `${JSON.stringify({ version: VERSION, marks: marks.map(encode) }, null, 2)}\n`;
}

export async function loadMarks(file: string): Promise<LabeledSample[]> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return undefined;
    throw new InputError(`Cannot read ${file}: ${error.message}`);
  });
  return bytes ? parseMarks(bytes, CALIBRATION_FILE) : [];
}

/** Adds marks, or replaces those of the same id. It reads the file again, so that no other mark is lost. */
export async function saveMarks(file: string, marks: Scrubbed<LabeledSample[]>): Promise<void> {
  const byId = new Map([...(await loadMarks(file)), ...marks].map((mark) => [mark.id, mark]));
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, formatMarks([...byId.values()]), { flag: 'wx' });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new InputError(`Cannot write ${file}: ${messageOf(error)}. Earlier marks are as they were.`);
  }
}
