const READS = new Set(
  `browse calculate check compute count describe fetch find get glob grep inspect list look lookup ls query
  read retrieve search show think validate verify view`.split(/\s+/),
);
const WRITES = new Set(
  `add apply approve book cancel charge close create delete edit exchange insert issue modify move pay post put
  refund remove replace reset return save schedule send set submit update upload write`.split(/\s+/),
);

/** By the first verb of a tool's name that tells. */
export function effectOf(tool: string): 'reads' | 'writes' | undefined {
  const words = tool
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  const verb = words.find((word) => READS.has(word) || WRITES.has(word));
  if (verb === undefined) return undefined;
  return READS.has(verb) ? 'reads' : 'writes';
}
