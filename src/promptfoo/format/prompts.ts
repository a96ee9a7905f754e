import { isError, type Problem } from '../../core/errors.js';
import { isObject, parseJson } from '../../core/json.js';
import { nameCases } from '../../formats/outside-file.js';
import { readYaml } from '../../suite/read-yaml.js';
import { readRows } from './csv.js';
import { CODE, type Files, YAML_FILE } from './files.js';
import { type Written, withReferences } from './written.js';

export interface Prompt {
  /** Tells it apart from the config's other prompts. */
  name: string;
  /** What a `prompts` filter may call it. */
  aliases: string[];
  template: string;
  /** The file that holds it, and then those that this names. */
  paths: string[];
  written: Written;
}

type Text = Pick<Prompt, 'template' | 'paths'> & { label?: string };

/**
 * promptfoo takes any line with a slash, a star or a late dot for a path, and then for text if no file is found.
 * Here a line with a space or a placeholder is text unless it ends as a file's name does.
 */
function isPath(raw: string): boolean {
  if (raw.includes('\n')) return false;
  if (/^(\w+:\/\/\S+$|file:\/\/|exec:)/.test(raw)) return true;
  if (raw.includes('{{')) return false;
  return (
    /\.(txt|md|j2|jsonl?|ya?ml|csv)$/i.test(raw) ||
    (!/\s/.test(raw) && (CODE.test(raw) || /[*/\\]/.test(raw)))
  );
}

async function textsIn(files: Files, from: Written, path: string): Promise<Text[]> {
  const text = await files.text(from, path);
  if (text === undefined) return [];
  if (text.trim() === '') return from.error(`"${path}" is empty. Write the prompt in it.`) ?? [];
  const each = (templates: string[]): Text[] =>
    templates.filter((template) => template.trim() !== '').map((template) => ({ template, paths: [path] }));
  if (/\.txt$/i.test(path)) return each(text.split(/^[ \t]*---[ \t]*$/m).map((part) => part.trim()));
  if (/\.jsonl$/i.test(path)) return each(text.split('\n'));
  if (/\.csv$/i.test(path)) return csvTexts(files, path, text);

  if (!isData(path, text)) return each([text]);
  const { loader, log } = files;
  const start = log.length;
  const value = await files.filled(await withReferences(loader, readYaml(path, text, loader.problems)));
  return [{ template: JSON.stringify(value), paths: [...new Set([path, ...log.slice(start)])] }];
}

/** Template tags may keep a file from being data until it is rendered. */
function isData(path: string, text: string): boolean {
  if (!YAML_FILE.test(path)) return /\.json$/i.test(path) && parseJson(text) !== undefined;
  const problems: Problem[] = [];
  readYaml(path, text, problems);
  return !problems.some(isError);
}

function csvTexts({ loader }: Files, path: string, text: string): Text[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (!/(^|[,;\t])"?prompt"?([,;\t]|$)/i.test(lines[0] ?? ''))
    return lines.map((template) => ({ template, paths: [path] }));
  return readRows(path, text, loader.problems).map(({ cells }) => {
    const row = new Map(cells.map(([heading, cell]) => [heading.toLowerCase(), cell]));
    return { template: row.get('prompt') ?? '', label: row.get('label') || undefined, paths: [path] };
  });
}

async function textsOf(files: Files, written: Written, raw: string): Promise<Text[]> {
  if (!isPath(raw)) return [{ template: raw, paths: [written.file.path] }];
  const texts: Text[] = [];
  for (const path of await files.paths(written, raw)) texts.push(...(await textsIn(files, written, path)));
  return texts;
}

export async function readPrompts(files: Files, config: Written): Promise<Prompt[]> {
  const list = config.get('prompts');
  const listed = isObject(list.value)
    ? list.entries().map(([raw, written]) => ({ written, raw, label: written.text, id: undefined }))
    : list.items().map((written) => {
        const [raw, id, label] = ['raw', 'id', 'label'].map((key) => written.get(key).text);
        return { written, raw: written.text ?? raw ?? id, label, id };
      });
  if (listed.length === 0) list.error('This config has no "prompts", so there is nothing to gate. Add one.');

  const found: (Omit<Prompt, 'name'> & { given?: string })[] = [];
  for (const { written, raw, label, id } of listed) {
    for (const [key, item] of written.entries()) {
      if (!['id', 'raw', 'label', 'config', 'display'].includes(key))
        item.error(`promptfoo does not read "${key}" of a prompt. Put its text or file:// path under "raw".`);
    }
    if (!raw?.trim()) written.error('A prompt must be text, a path, or a map with "raw" or "id".');
    else
      for (const { label: own = label, ...text } of await textsOf(files, written, raw)) {
        const path = isPath(raw) ? text.paths[0] : undefined;
        const aliases = [own, id, raw, raw.replace('file://', '')].filter((alias) => alias !== undefined);
        found.push({ ...text, written, aliases, given: own ?? path ?? (id === raw ? undefined : id) });
      }
  }
  const names = nameCases(
    found.map(({ given, template }) => ({
      given: given ?? (found.length === 1 ? 'prompt' : ''),
      input: template,
    })),
  );
  return found.map(({ given: _given, ...prompt }, index) => ({ ...prompt, name: names[index] ?? '' }));
}

/** A filter lists labels or ids, each whole, up to a colon, or with `*` for its end. Without one, all pass. */
export function passesFilter(filter: Written | undefined, aliases: readonly string[]): boolean {
  const fits = (name: string, alias: string): boolean =>
    alias === name || alias.startsWith(name.endsWith('*') ? name.slice(0, -1) : `${name}:`);
  return !filter?.isSet || filter.items().some(({ text = '' }) => aliases.some((alias) => fits(text, alias)));
}
