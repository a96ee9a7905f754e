import { readFileSync } from 'node:fs';
import type { Verdict } from '../../compare/outcome.js';
import { decodeText } from '../../core/text.js';
import type { Report } from '../../gate/report.js';
import { runGate } from '../../gate/run-gate.js';
import { resolveLocalSides } from '../../git/local-sides.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { fixturePath } from '../fixtures.js';
import { withGateOptions } from '../gate-run.js';
import type { Io } from '../io.js';
import { withScratchRepository } from '../scratch-repository.js';

export const PROMPT_PATH = 'prompts/support.md';

export interface Edit {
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
export function promptsOf({ name }: Edit): { base: string; head: string } {
  const read = (path: string): string => decodeText(readFileSync(fixturePath(`demo/${path}`)));
  return { base: read(`repository/${PROMPT_PATH}`), head: read(`edits/${name}.md`) };
}

/**
 * Makes the edit in a fresh copy of the demo's repository and gates it as `stepgate run` does, against
 * the endpoint in `io.env`. Trials run one at a time, so that requests always come in the same order.
 */
export function gateEdit(edit: Edit, model: string, io: Io): Promise<Scrubbed<Report>> {
  return withScratchRepository(io.env, (repository) => {
    const { base, head } = promptsOf(edit);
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
