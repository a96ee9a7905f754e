import { z } from 'zod';
import type { Json, JsonObject } from '../core/json.js';

export const text = z.string();
export const texts = z.array(text);
export const flag = z.boolean();
export const number = z.number();
export const whole = z.number().int().min(0);
export const json = z.unknown() as z.ZodType<Json>;
export const jsonObject = z.record(text, json) as z.ZodType<JsonObject>;

/**
 * The compiler demands a schema for every field of `T`, optional ones too. Other fields are kept,
 * so that a report from a later version still reads.
 */
export function fieldsOf<T>(shape: { [Key in keyof Required<T>]: z.ZodType<T[Key]> }): z.ZodType<T> {
  return z.looseObject(shape as z.ZodRawShape) as z.ZodType<unknown> as z.ZodType<T>;
}

/** The compiler demands every member of `T`. */
export function oneOf<T extends string>(members: Record<T, 1>): z.ZodType<T> {
  return z.enum(Object.keys(members) as T[]);
}
