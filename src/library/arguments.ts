import { z } from 'zod';
import { InputError } from '../core/errors.js';
import { type Json, parseJson } from '../core/json.js';
import type { Step } from '../schema/trace.js';

const stepList = z.array(
  z.object({
    tool: z.string().min(1),
    input: z.record(z.string(), z.unknown()).optional(),
    error: z.string().optional(),
    batch: z.number().optional(),
  }),
);

/** A caller without types must not get a pass from a misspelt key. */
export function checkArgument(name: string, schema: z.ZodType, value: unknown): void {
  const { error } = schema.safeParse(value);
  if (!error) return;
  const faults = error.issues.map(({ path, message }) => `${[name, ...path].join('.')}: ${message}.`);
  throw new InputError(faults.join('\n'));
}

/** The value as JSON has it, so a date is its text. A bigint is read as its digits would be. */
export function toJson(value: unknown): Json | undefined {
  const text = JSON.stringify(value, (_key, item) =>
    typeof item === 'bigint' ? parseJson(String(item)) : item,
  );
  return text === undefined ? undefined : JSON.parse(text);
}

export function toSteps(name: string, given: unknown): Step[] {
  const steps: unknown = toJson(given);
  checkArgument(name, stepList, steps);
  return steps as Step[];
}
