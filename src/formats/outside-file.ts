// What the readers of suites share, above all those of spreadsheets and other tools' formats.
import { groupBy } from '../core/collections.js';
import { digest, type Json } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { count } from '../core/wording.js';
import type { Loader } from '../suite/loader.js';
import { settingsSchema } from '../suite/schema/settings.js';
import type { CaseSpec } from '../suite/suite.js';
import { type SuiteSettings, toSuiteSettings } from '../suite/suite-settings.js';
import type { SuiteFile } from '../suite/syntax.js';
import { type At, WrittenFile } from '../suite/written-file.js';

const TRUTHS = /^(true|t|yes|y|1|x|✓|wahr|ja|vrai|oui|verdadero|verdadeiro|s[ií]|sim|vero|waar|是)$/i;
const FALSEHOODS = /^(false|f|no|n|0|falsch|nein|faux|non|falso|não|onwaar|nee|否)$/i;

/** Also as spreadsheets in other languages write it. Undefined for anything else. */
export function toBoolean(value: Json): boolean | undefined {
  const text = typeof value === 'object' ? '' : String(value).trim();
  return TRUTHS.test(text) || (FALSEHOODS.test(text) ? false : undefined);
}

export function isEmpty(value: Json): boolean {
  if (value === null) return true;
  return typeof value === 'object' ? Object.keys(value).length === 0 : String(value).trim() === '';
}

/** A case's `known_failing`, as the reason that reports give. */
export function failingReason(written: boolean | string | undefined): string | undefined {
  return written === true ? 'No reason given.' : written || undefined;
}

/** A key or heading without its letter case, spaces and punctuation. */
export function plainKey(key: string): string {
  return key.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** A text, number or boolean as it was written. */
export function scalarAt(file: WrittenFile, at: At): string | undefined {
  const value = file.valueAt(at);
  if (value === undefined || typeof value === 'object') return undefined;
  return typeof value === 'string' ? value : (file.placeAt(at)?.text ?? String(value));
}

const LONGEST_NAME = 60;
/** Whole words of letters, so that a key, an address or a number is never cut where the scrubber would miss it. */
const OPENING = /^(?:[\p{L}'’]{1,20}[,.:;!?]? ){1,7}|^[^\p{ASCII}\p{N}]{1,24}/u;

interface Nameable {
  /** The name or id that the file gives. */
  given?: string;
  input: string;
  /** Tells apart cases with one name and one input. */
  detail?: unknown;
}

const shortDigest = (value: unknown): string => digest(value).slice(0, 6);

function nameFromInput(input: string): string {
  const line = input.replace(/\s+/g, ' ').trim();
  if (line !== '' && line.length <= LONGEST_NAME) return line;
  return `${OPENING.exec(line)?.[0].trim() ?? 'case'}… ${shortDigest(line)}`;
}

/** Unique names that do not depend on a case's position, unless two cases are the same throughout. */
export function nameCases(cases: readonly Nameable[]): string[] {
  const bases = cases.map(({ given, input }) => given?.trim() || nameFromInput(input));
  const uses = groupBy(bases, (base) => base);
  const taken = new Set(bases);
  const copies = new Map<string, number>();
  return bases.map((base, index) => {
    if (uses.get(base)?.length === 1) return base;
    const suffixed = `${base} ${shortDigest([cases[index]?.input, cases[index]?.detail ?? null])}`;
    let name = suffixed;
    while (taken.has(name)) {
      copies.set(suffixed, (copies.get(suffixed) ?? 1) + 1);
      name = `${suffixed} ${copies.get(suffixed)}`;
    }
    taken.add(name);
    return name;
  });
}

export function isWithinLimit(file: WrittenFile, at: At, cases: number): boolean {
  if (cases <= LIMITS.casesPerSuite) return true;
  const most = count(LIMITS.casesPerSuite, 'case');
  file.error(at, `This suite has ${count(cases, 'case')}, and the most is ${most}. Split it.`);
  return false;
}

/** The settings of the file's entry, if it has one. `target` stands in where that names none. */
export function settingsFor(loader: Loader, source: SuiteFile, target: string): Promise<SuiteSettings> {
  const { path, entry, syntax } = source;
  const value = { target: [`/${target}`] };
  const file = new WrittenFile(path, value, { line: 1 }, loader.problems);
  const implied = { file, written: settingsSchema(syntax).parse(value) };
  return toSuiteSettings(loader, entry ? [entry, implied] : [implied], source);
}

export function filesOf(loader: Loader, { entry }: Pick<SuiteFile, 'entry'>): string[] {
  return entry ? [...loader.filesRead(), entry.file.path] : loader.filesRead();
}

/** Has the same keys as a case of our own format, so that moving a case there does not change its identity. */
export function oneTurnSpec(input: string, parts: Partial<CaseSpec>): CaseSpec {
  const turns = [{ input, checks: [] }];
  return { history: [], vars: {}, files: {}, mocks: {}, turns, checks: [], ignoreTools: [], ...parts };
}
