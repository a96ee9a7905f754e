// Apart from the schemas, so that the library can export it without loading zod.

import type { Report } from './report.js';

export function exitCodeOf({ verdict, failOn }: Pick<Report, 'verdict' | 'failOn'>): 0 | 1 | 2 {
  if (verdict === 'ERROR') return 2;
  return verdict === 'FAIL' || (verdict === 'FLAG' && failOn === 'flag') ? 1 : 0;
}
