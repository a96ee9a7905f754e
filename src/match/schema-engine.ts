import type { ErrorObject, Options, ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { getOrAdd } from '../core/collections.js';
import { messageOf, TrialError } from '../core/errors.js';
import { isLongNumber, isObject, type Json, type JsonObject, withNumericBounds } from '../core/json.js';
import type { Regex, RegexEngine } from './regex.js';
import { isSameValue } from './text.js';

interface Reading {
  /** The same value with its long numbers as numbers, where it is known which those are. */
  rounded?: Json;
  /** Any text that spells a number serves for one, and not only a long number's. */
  readsNumbers?: boolean;
}

/** Lists what is wrong with a value. */
export type SchemaTest = (value: Json, reading?: Reading) => string[];

/** Throws a non-retryable TrialError for a bad schema. */
export type SchemaEngine = (schema: JsonObject) => SchemaTest;

const listsValues = ({ keyword }: ErrorObject): boolean => keyword === 'const' || keyword === 'enum';

/** A program reads what a schema describes, so only the two ways to write an accent count as one. */
function errorsOf(validate: ValidateFunction, value: Json): ErrorObject[] {
  const isLookAlike = ({ keyword, schema, data }: ErrorObject): boolean =>
    ((keyword === 'enum' ? schema : [schema]) as Json[]).some((listed) =>
      isSameValue(listed, data as Json, (text) => text.normalize()),
    );
  return validate(value)
    ? []
    : (validate.errors ?? []).filter((error) => !(listsValues(error) && isLookAlike(error)));
}

/** The value with a number at each of these JSON Pointers. */
function withNumbersAt(pointers: ReadonlySet<string>, value: Json, at = ''): Json {
  if (pointers.has(at)) return Number(value);
  if (Array.isArray(value))
    return value.map((item, index) => withNumbersAt(pointers, item, `${at}/${index}`));
  if (!isObject(value)) return value;
  const below = (key: string): string => `${at}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withNumbersAt(pointers, item, below(key))]),
  );
}

/** A long number is held as text. It is tested as a number, but by its digits against `const` and `enum`. */
function faultsOf(
  validate: ValidateFunction,
  value: Json,
  { rounded, readsNumbers }: Reading,
): ErrorObject[] {
  const asHeld = errorsOf(validate, value);
  const wantsNumber = ({ keyword, params, data }: ErrorObject): boolean =>
    keyword === 'type' &&
    /integer|number/.test(String(params.type)) &&
    typeof data === 'string' &&
    (readsNumbers ? /^-?\d+(?:\.\d+)?$/.test(data) : isLongNumber(data));
  const pointers = new Set(asHeld.filter(wantsNumber).map(({ instancePath }) => instancePath));
  if (rounded === undefined && pointers.size === 0) return asHeld;
  const asNumbers = errorsOf(validate, rounded ?? withNumbersAt(pointers, value));
  const missesAsHeld = ({ instancePath }: ErrorObject): boolean =>
    asHeld.some((error) => listsValues(error) && error.instancePath === instancePath);
  return asNumbers.filter((error) => !listsValues(error) || missesAsHeld(error));
}

export function createSchemaEngine(regex: RegexEngine): SchemaEngine {
  // Ajv tells patterns apart by `toString`.
  const regExp = (pattern: string): Regex & { toString(): string } => {
    const compiled = regex(pattern);
    return { test: (text: string) => compiled.test(text), toString: () => pattern };
  };
  const options: Options = {
    strict: false,
    allErrors: true,
    verbose: true,
    ownProperties: true,
    validateFormats: false,
    logger: false,
    code: { regExp: Object.assign(regExp, { code: 'regExp' }) },
  };
  const [current, older] = [new Ajv2020(options), new Ajv2019(options)];

  // Drafts before 2020 differ in ways that the newest refuses, such as a list under `items`.
  const compile = ({ $schema: _draft, $async: _async, ...schema }: JsonObject): ValidateFunction => {
    try {
      return (current.validateSchema(schema) ? current : older).compile(schema);
    } catch (error) {
      throw new TrialError(`The JSON Schema cannot be used: ${messageOf(error)}`, false);
    } finally {
      // Base and head may each hold a version of the schema under one `$id`.
      for (const ajv of [current, older]) ajv.removeSchema();
    }
  };

  const compiled = new Map<string, ValidateFunction>();
  return (schema) => {
    const validate = getOrAdd(compiled, JSON.stringify(schema), () => compile(withNumericBounds(schema)));
    return (value, reading = {}) =>
      faultsOf(validate, value, reading).map(({ instancePath, message, params }) => {
        const extra = params.additionalProperty ?? params.unevaluatedProperty;
        return [instancePath, message, extra && `('${extra}')`].filter(Boolean).join(' ');
      });
  };
}
