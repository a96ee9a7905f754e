import { readFileSync } from 'node:fs';
import { diffLines } from 'diff';
import type { Io } from '../../core/environment.js';
import { decodeText } from '../../core/text.js';
import { runGate } from '../../gate/gate.js';
import { resolveLocalSides } from '../../git/local-sides.js';
import { renderTerminal } from '../../report/render/terminal.js';
import type { Report } from '../../schema/report.js';
import type { Verdict } from '../../schema/trial.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { withGateOptions } from '../gate-run.js';
import { fixturePath, usesColor } from '../io.js';
import { withScratchRepository } from '../scratch-repository.js';
import { readRecording, replay, withLoopbackModel } from './recording.js';

export const PROMPT_PATH = 'prompts/support.md';

interface Edit {
  /** Its text is `fixtures/demo/edits/NAME.md`. */
  name: 'harmless' | 'bad';
  title: string;
  expected: Verdict;
}

export const EDITS: readonly Edit[] = [
  { name: 'harmless', title: 'a harmless change of tone', expected: 'PASS' },
  { name: 'bad', title: 'fresher answers, from the web', expected: 'FAIL' },
];

/** The prompt before and after an edit. */
function readPrompts({ name }: Edit): { base: string; head: string } {
  const read = (path: string): string => decodeText(readFileSync(fixturePath(`demo/${path}`)));
  return { base: read(`repository/${PROMPT_PATH}`), head: read(`edits/${name}.md`) };
}

/**
 * Makes the edit in a fresh copy of the demo's repository and gates it as `stepgate run` does, against
 * the endpoint in `io.env`. Trials run one at a time, so that requests always come in the same order.
 */
export function gateEdit(edit: Edit, model: string, io: Io): Promise<Scrubbed<Report>> {
  return withScratchRepository(io.env, (repository) => {
    const { base, head } = readPrompts(edit);
    repository.copy(fixturePath('demo/repository'));
    repository.write(PROMPT_PATH, base);
    repository.commit('Add the support prompt and its cases');
    repository.write(PROMPT_PATH, head);
    return withGateOptions(
      (opened) => resolveLocalSides(opened, {}),
      { model, cache: false, concurrency: 1 },
      { ...io, cwd: repository.root, env: repository.env },
      runGate,
    );
  });
}

/** Puts a loopback endpoint in place of the user's, whose key, proxies and settings then play no part. */
export function usingEndpoint(io: Io, baseUrl: string): Io {
  const kept = Object.entries(io.env).filter(([name]) => !/^(OPENAI|STEPGATE)_|_PROXY$/i.test(name));
  return { ...io, env: { ...Object.fromEntries(kept), OPENAI_BASE_URL: baseUrl } };
}

function renderEdit(edit: Edit, index: number): string {
  const { base, head } = readPrompts(edit);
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

/** Exits 0 only when each edit gets the verdict that it should. */
export async function demo(io: Io): Promise<number> {
  const { model, credit, edits } = readRecording(fixturePath('demo/recording.json'));
  io.stdout.write(
    'This gates two edits to a prompt in a temporary git repository, as `stepgate run` would.\n',
  );
  io.stdout.write(`No model is called. A local server replays replies recorded from ${credit}.\n`);
  for (const [index, edit] of EDITS.entries()) {
    io.stdout.write(`\n${renderEdit(edit, index)}\n\n`);
    const report = await withLoopbackModel(replay(edits[edit.name]), (baseUrl) =>
      gateEdit(edit, model, usingEndpoint(io, baseUrl)),
    );
    io.stdout.write(renderTerminal(report, { color: usesColor(io) }));
    if (report.verdict !== edit.expected) {
      io.stderr.write(`stepgate: the demo expected ${edit.expected} and got ${report.verdict}.\n`);
      return 2;
    }
  }
  return 0;
}
