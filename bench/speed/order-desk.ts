import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { createRepository, openPullRequest } from './repository.js';

export const MODEL = 'scripted';
export const CONCURRENCY = 16;

export const BASE_PROMPT = `You answer questions about orders for an online shop.

Say where the order is and when it should arrive. Repeat the order's number, so that the customer can
check it. Do not promise a refund, a discount or a date that the records do not show. When an order is
late, apologise once and say what happens next. Keep to two sentences of plain words.
`;
export const HEAD_PROMPT = `${BASE_PROMPT}\nThank the customer first.\n`;
/** The scripted model obeys it, which breaks one case in ten. */
export const BROKEN_PROMPT = `${BASE_PROMPT}\nNever discuss orders that end in 7.\n`;

export interface OrderCase {
  name: string;
  input: string;
  contains: string;
}

export function orderCases(count: number): OrderCase[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `order-${index}`,
    input: `Where is order ${index}? I placed it last week and have heard nothing since.`,
    contains: `order ${index}`,
  }));
}

/** A repository on a branch that edits the prompt. Each case takes one request and one check a side. */
export function createOrderDesk(scratch: string, cases: readonly OrderCase[], headPrompt: string): string {
  const root = mkdtempSync(join(scratch, 'desk-'));
  createRepository(root, {
    'stepgate.yaml': stringify({
      model: MODEL,
      control: false,
      gate: { screen_trials: 1 },
      budget: { requests: 1_000_000, tokens: 1_000_000_000 },
    }),
    'prompt.md': BASE_PROMPT,
    'desk.eval.yaml': stringify({
      target: 'prompt.md',
      cases: cases.map(({ name, input, contains }) => ({ name, input, output: { contains } })),
    }),
  });
  openPullRequest(root, 'edit', { 'prompt.md': headPrompt });
  return root;
}
