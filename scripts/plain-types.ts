// The report's types come from zod, which the library's declarations must not need. This spells them out.
import { z } from 'zod';
import * as caseReport from '../src/schema/case-report.js';
import * as report from '../src/schema/report.js';
import * as trace from '../src/schema/trace.js';
import * as trial from '../src/schema/trial.js';

const SCHEMAS = Object.entries({ trace, trial, 'case-report': caseReport, report }).flatMap(
  ([file, exported]) =>
    Object.entries(exported).flatMap(([name, schema]) =>
      schema instanceof z.ZodType ? [{ file, name, schema }] : [],
    ),
);

/** By name where it has one: `stepSchema` gives `Step`. A described copy of a schema has the same `def`. */
function typeOf(schema: unknown): string {
  const named = SCHEMAS.find((entry) => entry.schema.def === (schema as z.ZodType).def);
  if (!named) return spell(schema as z.ZodType);
  const type = named.name.replace(/^./, (first) => first.toUpperCase()).replace(/Schema$/, '');
  return `import('${type.startsWith('Json') ? '../core/json' : `./${named.file}`}.js').${type}`;
}

function spell(schema: z.ZodType): string {
  if (schema instanceof z.ZodOptional) return typeOf(schema.unwrap());
  if (schema instanceof z.ZodNullable) return `${typeOf(schema.unwrap())} | null`;
  if (schema instanceof z.ZodArray) return `Array<${typeOf(schema.element)}>`;
  if (schema instanceof z.ZodRecord) return `Record<string, ${typeOf(schema.valueType)}>`;
  if (schema instanceof z.ZodEnum) return schema.options.map((value) => JSON.stringify(value)).join(' | ');
  if (schema instanceof z.ZodLiteral) return JSON.stringify(schema.value);
  if (!(schema instanceof z.ZodObject)) return schema.def.type;
  const fields = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => {
    const comment = field.description ? `/** ${field.description} */\n` : '';
    return `${comment}${key}${field instanceof z.ZodOptional ? '?' : ''}: ${typeOf(field)};\n`;
  });
  return `{\n${fields.join('')}}`;
}

/** The source of a file in src/schema, with each `z.infer` replaced by the type that it gives. */
export function withPlainTypes(source: string): string {
  return SCHEMAS.reduce(
    (text, { name, schema }) => text.replace(`z.infer<typeof ${name}>`, () => spell(schema)),
    source,
  );
}
