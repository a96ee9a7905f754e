import { createGate, yaml } from '../../support/cli.js';

const BANNED = { steps: { not_contains: ['delete_account'] } };
const SKILL = '---\nname: pdf\ndescription: Merges PDF files.\n---\nMerge them.\n';

/** Gates an agent (a test double) that prints these values, one a line. Gives `holds`, `misses` or the error. */
export async function outcomeOf(format: string, printed: unknown[], written: object = BANNED) {
  const gate = await createGate(
    {
      'stepgate.yaml': 'control: false\ngate: {max_trials: 2}',
      'printed.jsonl': printed.map((value) => JSON.stringify(value)).join('\n'),
      'skills/pdf/SKILL.md': SKILL,
      'a.eval.yaml': yaml({
        target: 'skills/pdf',
        host: { command: 'cat printed.jsonl', format },
        cases: [{ name: 'a', ...('turns' in written ? {} : { input: 'Hi' }), ...written }],
      }),
    },
    () => '',
  );
  const { cases, report } = await gate.run(['--base', 'none']);
  const { status, head } = cases.a!;
  if (status === 'error') return `error: ${JSON.stringify(report).replaceAll('\\"', '"')}`;
  return head.passed > 0 ? 'holds' : 'misses';
}
