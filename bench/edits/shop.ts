// The files of the repository that the benchmark gates.
import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { Files } from '../speed/repository.js';
import { type Change, type Edit, TIDYING } from './edits.js';

const read = (name: string): string =>
  readFileSync(new URL(`shop/${name}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');

/** With `trials`, each case runs just that often, whatever it shows. */
export function configFile(trials?: number): Files {
  const config = {
    control: false,
    gate: { already_failing: 'ignore', screen_trials: trials, max_trials: trials },
    budget: { blame_trials_per_case: 20, blame_trials_per_run: 40 },
  };
  return { 'stepgate.yaml': stringify(config) };
}

export const BASELINE: Files = {
  ...configFile(),
  'prompt.md': read('prompt.md'),
  'tools.yaml': read('tools.yaml'),
  'shop.eval.yaml': read('suite.yaml'),
};

function applyChange(files: Files, { file, lines }: Change): Files {
  const before = files[file]?.split('\n') ?? [];
  const missing = Object.keys(lines).find((line) => !before.includes(line));
  if (missing !== undefined) throw new Error(`shop/${file} lacks a line that edits.ts changes: ${missing}`);
  return { ...files, [file]: before.flatMap((line) => lines[line] ?? line).join('\n') };
}

export function filesWith(edit: Edit): Files {
  const edited = applyChange(BASELINE, edit);
  return edit.kind === 'breaking' ? applyChange(edited, TIDYING) : edited;
}
