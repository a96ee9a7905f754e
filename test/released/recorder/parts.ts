import { stringify } from 'yaml';

export const yaml = (value: unknown) => stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 });

/** A loose rule takes few trials, which keeps the pinned files small. */
export const config = (more: object = {}) =>
  yaml({ model: 'desk', gate: { screen_trials: 1, false_alarm: 0.3 }, ...more });

export const markdown = (fields: object, body: string) => `---\n${yaml(fields)}---\n${body}\n`;

export const POLICY = 'Refunds take 30 days.\n';
export const WRONG_POLICY = 'Refunds take 60 days.\n';
export const SEARCH = 'Call search_kb {"query": "refund", "options": {"limit": 3}}\n';
export const SEARCH_TOOL = {
  name: 'search_kb',
  description: 'Search the help centre.',
  parameters: { type: 'object', properties: { query: { type: 'string' } } },
  result: POLICY,
};

export const refund = (name: string, more: object = {}) => ({
  name,
  input: 'Can I get a refund?',
  output: { contains: '30 days' },
  ...more,
});

/** A suite of one case. */
export const suite = (name: string, settings: object, more: object = {}) =>
  yaml({ ...settings, cases: [refund(name, more)] });
