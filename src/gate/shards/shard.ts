import { InputError } from '../../core/errors.js';

/** The `index`th part, from 1, of a run that is split into `count`. */
export interface Shard {
  index: number;
  count: number;
}

export function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text.trim()) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`The shard is "${text}". Write it as I/N, with I from 1 to N, as in 2/4.`);
}
