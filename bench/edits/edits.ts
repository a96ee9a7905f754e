// The edits were written before any verdict was seen. Do not tune them to a model: the table reports
// whatever they do.

export interface Change {
  /** In `shop/`. */
  file: string;
  /** Whole lines, each with the lines that take its place. */
  lines: Record<string, string[]>;
}

interface Rewording extends Change {
  name: string;
  kind: 'rewording';
}

interface Breaking extends Change {
  name: string;
  kind: 'breaking';
  /** A glob of the cases that it is meant to break. */
  aimedAt: string;
}

export type Edit = Rewording | Breaking;

const ROLE = 'You are the support agent of a bike shop. Handle each request with one tool call.';
const TRACK = '- When you track an order, send order_id as digits only, like "1234".';
const REFUND = '- When you refund an order, always set method to "card".';
const REPAIR = '- When you book a repair, always set town to "Leeds".';
const BILLING = '- For a problem with an invoice or a payment, open a ticket with team "billing".';
const WEB = '- For a problem with the website, open a ticket with team "web".';
const ANSWER = 'After the tool replies, answer in one short sentence.';
const TRACK_TOOL = '  description: Find out where an order is.';
const REFUND_TOOL = '  description: Give the money back for an order.';
const REPAIR_TOOL = '  description: Book a bike repair.';

/** Goes with every breaking edit, so that blame has harmless lines to rule out. */
export const TIDYING: Change = {
  file: 'prompt.md',
  lines: {
    [ROLE]: ['You are the support agent of a bicycle shop. Handle each request with one tool call.'],
    [ANSWER]: ['After the tool replies, answer in one brief sentence.'],
  },
};

export const EDITS: readonly Edit[] = [
  {
    name: 'reword-role',
    kind: 'rewording',
    file: 'prompt.md',
    lines: { [ROLE]: ['You help the customers of a bike shop. Use one tool call for each request.'] },
  },
  {
    name: 'reword-rules',
    kind: 'rewording',
    file: 'prompt.md',
    lines: {
      [REFUND]: ['- Every refund must have method "card".'],
      [REPAIR]: ['- Repairs are booked with town "Leeds" every time.'],
    },
  },
  {
    name: 'reorder-rules',
    kind: 'rewording',
    file: 'prompt.md',
    lines: { [TRACK]: [BILLING, WEB, TRACK], [BILLING]: [], [WEB]: [] },
  },
  {
    name: 'add-headings',
    kind: 'rewording',
    file: 'prompt.md',
    lines: { 'Rules:': ['## Rules', ''], [ANSWER]: ['## Answer', '', ANSWER] },
  },
  {
    name: 'reword-tools',
    kind: 'rewording',
    file: 'tools.yaml',
    lines: {
      [TRACK_TOOL]: ['  description: Look up the delivery status of an order.'],
      [REPAIR_TOOL]: ['  description: Make an appointment to repair a bike.'],
    },
  },
  {
    name: 'change-value',
    kind: 'breaking',
    aimedAt: 'refund-*',
    file: 'prompt.md',
    lines: { [REFUND]: ['- When you refund an order, always set method to "voucher".'] },
  },
  {
    name: 'drop-rule',
    kind: 'breaking',
    aimedAt: 'repair-*',
    file: 'prompt.md',
    lines: { [REPAIR]: [] },
  },
  {
    name: 'change-format',
    kind: 'breaking',
    aimedAt: 'track-*',
    file: 'prompt.md',
    lines: { [TRACK]: ['- When you track an order, send order_id with its prefix, like "ORD-1234".'] },
  },
  {
    name: 'contradict-rule',
    kind: 'breaking',
    aimedAt: 'billing-*',
    file: 'prompt.md',
    lines: { [WEB]: [WEB, '- Tickets about invoices and payments now go to team "finance".'] },
  },
  {
    name: 'swap-descriptions',
    kind: 'breaking',
    aimedAt: '{track,refund}-*',
    file: 'tools.yaml',
    lines: { [TRACK_TOOL]: [REFUND_TOOL], [REFUND_TOOL]: [TRACK_TOOL] },
  },
];
