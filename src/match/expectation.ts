import { getOrAdd } from '../core/collections.js';
import { TrialError } from '../core/errors.js';
import type { Json, JsonObject } from '../core/json.js';
import { compileGlobs } from '../core/patterns.js';
import type { Step } from '../schema/trace.js';
import { loadRegexEngine, type RegexEngine } from './regex.js';
import { loadSchemaEngine } from './schema.js';
import type { SchemaEngine } from './schema-engine.js';

/** Conditions on one value, all of which must hold. A literal in a suite becomes `equals`. */
export interface Matcher {
  equals?: Json;
  /** Every one. This and the next two ignore letter case. */
  contains?: string[];
  containsAny?: string[];
  notContains?: string[];
  regex?: string;
  /** Only other tools' formats can write this. */
  notRegex?: string;
  min?: number;
  max?: number;
  schema?: JsonObject;
  /** The value came from an earlier result of this tool. */
  from?: string;
  /** A statement about the value, for the judge. */
  semantic?: string;
}

/** One expected step. */
export interface StepPattern {
  /** A tool's name, or a glob. */
  name: string;
  /** Only the listed arguments are compared. A dotted key reaches a nested one. */
  input?: Record<string, Matcher>;
  /** The call has no argument that `input` does not name. */
  exact?: true;
  result?: Matcher;
  /** Exactly this many matching steps. */
  times?: number;
}

export function matchersOf({ input = {}, result }: StepPattern): Matcher[] {
  return [...Object.values(input), ...(result ? [result] : [])];
}

export interface StepExpectation {
  mode: 'contains' | 'not_contains' | 'contains_ordered' | 'equals' | 'only';
  patterns: StepPattern[];
  /** Globs of tools that `equals` and `only` leave out. */
  ignore: string[];
}

export interface Engines {
  regex?: RegexEngine;
  schema?: SchemaEngine;
}

/** Whether a statement is true of the value that `what` names. Its answers never change what is asked. */
export type SemanticJudge = (statement: string, value: Json, what: string) => boolean;

export interface MatchContext {
  engines: Engines;
  judge: SemanticJudge;
  /** Calls that had returned before the value or the steps under test, for `from`. */
  earlier: readonly Step[];
  /** Text is not put in its normal form, because the check is another tool's. */
  asWritten?: boolean;
}

/** The trace does not record what a check asks about, so the check neither passes nor fails. */
export class NotRecordedError extends TrialError {
  constructor(message: string) {
    super(message, false);
  }
}

/** Loads only what these matchers need, after which matching is synchronous. */
export async function loadEngines(matchers: readonly Matcher[]): Promise<Engines> {
  return {
    regex: matchers.some(({ regex, notRegex }) => (regex ?? notRegex) !== undefined)
      ? await loadRegexEngine()
      : undefined,
    schema: matchers.some(({ schema }) => schema !== undefined) ? await loadSchemaEngine() : undefined,
  };
}

export function loaded<Engine>(engine: Engine | undefined): Engine {
  if (!engine) throw new Error('A matcher was used without loadEngines.');
  return engine;
}

const compiled = new Map<string, (name: string) => boolean>();

/** A glob over a tool's or an argument's name, where `*` crosses dots and slashes too. */
export function nameMatches(glob: string, name: string): boolean {
  if (glob === name) return true;
  if (!/[*?[{]/.test(glob)) return false;
  const matches = getOrAdd(compiled, glob, () =>
    compileGlobs([glob], { dot: true, bash: true, nonegate: true }),
  );
  return matches(name);
}

/** The names in a list that was written without its brackets, which YAML reads as one text. */
export function namesListedIn(written: string): string[] {
  const names = written.includes('{') ? [written] : written.split(/[,，、\n]/);
  return names.map((name) => name.trim()).filter(Boolean);
}

export function anyNameMatches(globs: readonly string[], name: string): boolean {
  return globs.some((glob) => nameMatches(glob, name));
}
