import * as core from '@actions/core';
import type { Environment } from '../core/environment.js';
import { plainLine, plainText } from '../core/escape.js';
import type { Progress } from '../plan/options.js';
import type { Annotation } from '../report/render/annotations.js';
import { scrubberFor } from '../run/scrubber.js';
import { heldSecrets } from './inputs.js';

const PROGRESS_INTERVAL_MS = 30_000;
/** The runner shows no more than this of each level for one step. */
const ANNOTATIONS_PER_LEVEL = 10;

/** For what the action says outside the gate, whose report is scrubbed already. */
export async function scrubText(env: Environment, text: string): Promise<string> {
  try {
    return await scrubberFor({ endpoint: {}, secrets: heldSecrets(env), env }).scrub(text);
  } catch {
    return 'A message could not be scrubbed of secrets, so it is withheld.';
  }
}

/** The runner obeys commands that it finds in the log, so all text goes through here. */
export function say(text: string): void {
  core.info(plainText(text));
}

/** Warnings quote other services' errors, so they are scrubbed. */
export async function warn(env: Environment, text: string): Promise<void> {
  core.warning(plainText(await scrubText(env, text)));
}

export function fail(text: string): void {
  core.error(plainText(text));
}

export function annotateLog(annotations: readonly Annotation[]): void {
  const writers = { failure: core.error, warning: core.warning, notice: core.notice };
  for (const [level, write] of Object.entries(writers)) {
    const shown = annotations.filter((item) => item.level === level).slice(0, ANNOTATIONS_PER_LEVEL);
    for (const { path, startLine, endLine, title, message } of shown) {
      write(plainText(message), { file: plainLine(path), startLine, endLine, title: plainText(title) });
    }
  }
}

/** A line for each phase, and one now and then to show that a long run is alive. */
export function progressLog(): (progress: Progress) => void {
  const phases = new Set<string>();
  let lastAt = Date.now();
  return ({ phase, done, total, trials }) => {
    if (phases.has(phase) && Date.now() - lastAt < PROGRESS_INTERVAL_MS) return;
    phases.add(phase);
    lastAt = Date.now();
    say(`${phase}: ${done}/${total} cases decided, trials so far: ${trials}`);
  };
}
