import { diffLines } from 'diff';
import { renderTerminal } from '../../report/terminal.js';
import { EDITS, type Edit, gateEdit, PROMPT_PATH, promptsOf } from '../demo/edits.js';
import { withLoopbackModel } from '../demo/loopback-model.js';
import { testDouble } from '../demo/test-double.js';
import { type Io, usesColor } from '../io.js';

function describeEdit(edit: Edit, index: number): string {
  const { base, head } = promptsOf(edit);
  const lines = diffLines(base, head).flatMap(({ added, removed, value }) => {
    const sign = added ? '+' : removed ? '-' : ' ';
    return value
      .trimEnd()
      .split('\n')
      .map((line) => `  ${sign} ${line}`.trimEnd());
  });
  return [`== Edit ${index + 1} of ${EDITS.length} to ${PROMPT_PATH}: ${edit.title}`, '', ...lines].join(
    '\n',
  );
}

export function demo(io: Io): Promise<number> {
  io.stdout.write('No model is called: a scripted test double stands in for one.\n');
  const kept = Object.entries(io.env).filter(([name]) => !/^OPENAI_|_PROXY$/i.test(name));
  return withLoopbackModel(testDouble, async (baseUrl) => {
    const env = { ...Object.fromEntries(kept), OPENAI_BASE_URL: baseUrl };
    for (const [index, edit] of EDITS.entries()) {
      io.stdout.write(`\n${describeEdit(edit, index)}\n\n`);
      const report = await gateEdit(edit, 'test-double', { ...io, env });
      io.stdout.write(renderTerminal(report, { color: usesColor(io) }));
      if (report.verdict !== edit.expected) {
        io.stderr.write(`stepgate: the demo expected ${edit.expected} and got ${report.verdict}.\n`);
        return 2;
      }
    }
    return 0;
  });
}
