import type { Options, ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { messageOf, TrialError } from '../core/errors.js';
import type { Json, JsonObject } from '../core/json.js';
import type { Regex, RegexEngine } from './regex.js';

/** Gives a test that lists what is wrong with a value. Throws a non-retryable TrialError for a bad schema. */
export type SchemaEngine = (schema: JsonObject) => (value: Json) => string[];

export function createSchemaEngine(regex: RegexEngine): SchemaEngine {
  // Ajv tells patterns apart by `toString`.
  const regExp = (pattern: string): Regex & { toString(): string } => {
    const compiled = regex(pattern);
    return { test: (text: string) => compiled.test(text), toString: () => pattern };
  };
  const options: Options = {
    strict: false,
    allErrors: true,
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
    const key = JSON.stringify(schema);
    const validate = compiled.get(key) ?? compile(schema);
    compiled.set(key, validate);
    return (value) =>
      validate(value)
        ? []
        : (validate.errors ?? []).map(({ instancePath, message, params }) =>
            [instancePath, message, params.additionalProperty && `('${params.additionalProperty}')`]
              .filter(Boolean)
              .join(' '),
          );
  };
}
