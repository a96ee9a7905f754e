import { canonicalJson, type Json } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { anyNameMatches } from '../match/expectation.js';
import { batchesOf } from '../match/step-fit.js';
import type { ArgumentChange } from '../schema/case-report.js';
import type { Step, Trace } from '../schema/trace.js';

const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi;
const TIMESTAMP = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?|\d{8}T\d{6}Z?/g;
const CALL_ID =
  /\b(?:call|req|request|toolu|msg|resp|run|trace|chatcmpl)[_-](?=[a-z]*[A-Z\d])(?=\d*[A-Za-z])[A-Za-z\d]{6,}\b/g;
const LONG_TOKEN = /[A-Za-z\d]{16,}/g;
const ID_KEY = /(?:^|[._-])(?:(?:call|request|trace|span|correlation)[_-]?id|idempotency[_-]?key|nonce)$/i;
const TIME_KEY = /(?:^|[._-])(?:ts|at|now|epoch)(?:_ms)?$|[a-z]At$|[Tt]ime(?:stamp)?(?:_?[Mm]s)?$/;
const EPOCH = /^[12]\d{9}(?:\d{3})?(?:\.\d+)?$/;

/** An argument's value as comparable text, with generated ids and timestamps blanked. */
function withoutNoise(key: string, value: Json): string {
  if (Array.isArray(value)) return `[${value.map((item) => withoutNoise(key, item)).join()}]`;
  if (typeof value !== 'string' && typeof value !== 'number') return canonicalJson(value);
  if (TIME_KEY.test(key) && EPOCH.test(String(value))) return '"<time>"';
  if (typeof value === 'number') return String(value);
  // A short number under `request_id` is more likely a ticket than a generated id.
  if (ID_KEY.test(key) && !/^\d{1,9}$/.test(value)) return '"<id>"';
  return JSON.stringify(
    value
      .replace(UUID, '<id>')
      .replace(TIMESTAMP, '<time>')
      .replace(CALL_ID, '<id>')
      .replace(LONG_TOKEN, (token) => (looksRandom(token) ? '<id>' : token)),
  );
}

/** Random text keeps switching between digits, capitals and small letters. Names and serial numbers do not. */
function looksRandom(token: string): boolean {
  if (/^[\da-f]+$/i.test(token)) return /\d/.test(token) && /[a-f]/i.test(token);
  const runs = token.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g) ?? [];
  return runs.length * 3 >= token.length || runs.filter((run) => /\d/.test(run)).length >= 4;
}

/** What diffs leave out, beside ids, timestamps and the order of parallel calls. */
export interface DiffFilter {
  ignoreTools: readonly string[];
  ignoreArguments: readonly string[];
  /** Compares ids and timestamps like any other value. */
  keepsNoise?: boolean;
  /** The turns from this index on are compared as one, since a simulated user keeps to no script. */
  joinsTurnsFrom?: number;
}

/** The steps of each turn that is compared by itself. */
export function stepsByTurn({ turns }: Trace, { joinsTurnsFrom }: DiffFilter): Step[][] {
  const steps = turns.map((turn) => turn.steps);
  if (joinsTurnsFrom === undefined || steps.length <= joinsTurnsFrom) return steps;
  // Two turns may use the same number for their batches.
  const batches = steps.slice(joinsTurnsFrom).flatMap(batchesOf);
  const joined = batches.flatMap((calls, batch) => calls.map((step) => ({ ...step, batch })));
  return [...steps.slice(0, joinsTurnsFrom), joined];
}

/** A step as diffs see it: without noise, and without what the filter leaves out. */
export interface StepView {
  step: Step;
  /** Its place in the turn. Parallel calls share it. */
  rank: number;
  /** By dotted key. Absent when the arguments are unknown. */
  values?: Map<string, { raw: Json; text: string }>;
  /** Equal for two steps that a diff does not tell apart. */
  signature: string;
}

export function viewsOf(steps: readonly Step[], filter: DiffFilter): StepView[] {
  const kept = steps.filter(({ tool }) => !anyNameMatches(filter.ignoreTools, tool));
  return batchesOf(kept).flatMap((batch, rank) =>
    batch.map((step) => {
      const values = valuesOf(step, filter);
      const texts = values && [...values].map(([key, { text }]) => `${key}=${text}`).sort();
      return { step, rank, values, signature: JSON.stringify([step.tool, texts]) };
    }),
  );
}

export function argumentChanges(base: StepView, head: StepView): ArgumentChange[] {
  if (!base.values || !head.values) return [];
  const changes: ArgumentChange[] = [];
  for (const key of new Set([...base.values.keys(), ...head.values.keys()])) {
    const [before, after] = [base.values.get(key), head.values.get(key)];
    if (before?.text === after?.text) continue;
    changes.push({ key, ...(before && { base: before.raw }), ...(after && { head: after.raw }) });
  }
  return changes;
}

function valuesOf(
  { tool, input }: Step,
  { ignoreArguments: ignored, keepsNoise }: DiffFilter,
): StepView['values'] {
  if (!input) return undefined;
  const values: StepView['values'] = new Map();
  // Without the test for a dot, `search*` would hide every argument of a tool named `search_kb`.
  const withTool = ignored.filter((glob) => glob.includes('.'));
  const visit = (key: string, raw: Json, depth: number): void => {
    if (anyNameMatches(ignored, key) || anyNameMatches(withTool, `${tool}.${key}`)) return;
    const inner = depth < LIMITS.nesting ? partsOf(raw) : [];
    if (inner.length === 0)
      values.set(key, { raw, text: keepsNoise ? canonicalJson(raw) : withoutNoise(key, raw) });
    for (const [name, value] of inner) visit(`${key}.${name}`, value, depth + 1);
  };
  for (const [key, value] of Object.entries(input)) visit(key, value, 1);
  return values;
}

/** A list of scalars reads best whole, so it has no parts. */
function partsOf(value: Json): [string, Json][] {
  const isStructure = (item: Json): boolean => typeof item === 'object' && item !== null;
  if (!isStructure(value) || (Array.isArray(value) && !value.some(isStructure))) return [];
  return Object.entries(value as Record<string, Json>);
}
