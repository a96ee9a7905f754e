// What the reader is looking at, as the address holds it: `#case=refund&search=policy&status=regressed`.

import type { Case } from './data.js';

export interface View {
  search: string;
  /** The label of the chosen status filter. */
  status: string;
  /** From 0. */
  page: number;
  /** The open case that the address names. */
  current?: Case;
}

export const WHOLE_LIST: View = { search: '', status: 'all', page: 0 };

export function addressOf({ search, status, page, current }: View): string {
  const fields = new URLSearchParams(current?.link);
  if (search !== '') fields.set('search', search);
  if (status !== WHOLE_LIST.status) fields.set('status', status);
  // A case is on whichever page holds it.
  if (page > 0 && !current) fields.set('page', String(page + 1));
  return `#${fields}`;
}

/** Goes by fields, because a link from another run may have needed more or fewer of them. */
function caseAt(fields: URLSearchParams, cases: readonly Case[]): Case | undefined {
  const fits = (key: string, value: string) => (fields.get(key) ?? value) === value;
  const named = cases.filter(
    ({ name, suite, target }) =>
      fields.get('case') === name && fits('suite', suite) && fits('target', target),
  );
  return cases.find(({ link }) => link === String(fields)) ?? named[Number(fields.get('nth') ?? 1) - 1];
}

/** `missing` is a name in the address that no case has. */
export function viewAt(hash: string, cases: readonly Case[]): { view: View; missing?: string } {
  const fields = new URLSearchParams(hash.slice(1));
  const current = caseAt(fields, cases);
  const view = {
    search: fields.get('search') ?? '',
    status: fields.get('status') ?? WHOLE_LIST.status,
    page: Math.max(0, Number.parseInt(fields.get('page') ?? '', 10) - 1 || 0),
    current,
  };
  return { view, missing: current ? undefined : (fields.get('case') ?? undefined) };
}
