// One prompt of a config as a target. Each side reads it from its own files.
import { InputError, isError, StepgateError, TrialError } from '../../core/errors.js';
import { asText, type JsonObject, objectAt, stringAt } from '../../core/json.js';
import type { FileSource } from '../../git/revision.js';
import { Loader, readContent } from '../../suite/loader.js';
import { findMember } from '../../suite/members.js';
import { readYaml } from '../../suite/read-yaml.js';
import type { TemplateRef } from '../../suite/suite.js';
import type { LoadOptions, TargetContent, Template, TemplateReader } from '../../target/target.js';
import { FILE, Files, variableText } from './files.js';
import { renderMessages } from './messages.js';
import { readPrompts } from './prompts.js';
import { type Defaults, namesIn, readDefaults, usedBy, valuesOf } from './variables.js';
import { withReferences } from './written.js';

export const FORMAT_NAME = 'promptfoo';

type Read = (path: string) => ReturnType<typeof readContent>;

async function withTexts(read: Read, references: JsonObject): Promise<JsonObject> {
  const entries = Object.entries(references).map(async ([name, value]) => {
    const path = stringAt(value).slice(FILE.length);
    const content = await read(path);
    if (!('text' in content))
      throw new StepgateError(`Its variable "${name}" names ${path}, which cannot be read.`);
    return [name, variableText(path, content.text, [])];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export function toTemplate(read: Read, text: string, defaults: Defaults): Template {
  return async ({ params = {} }, model) => {
    const { prefix = defaults.prefix?.text, suffix = defaults.suffix?.text } = params;
    try {
      const vars = {
        ...valuesOf(defaults.bindings),
        ...(await withTexts(read, objectAt(params.files))),
        ...objectAt(params.vars),
      };
      return await renderMessages(stringAt(prefix) + text + stringAt(suffix), vars, model?.api);
    } catch (error) {
      if (!(error instanceof StepgateError)) throw error;
      throw new TrialError(`The prompt cannot be sent. ${error.message}`, false);
    }
  };
}

async function loadPrompt(
  revision: FileSource,
  ref: TemplateRef,
  { caseFiles }: LoadOptions,
): Promise<TargetContent | undefined> {
  const loader = new Loader(revision);
  const content = await loader.content(ref.path);
  if (!('text' in content)) return undefined;
  const config = await withReferences(loader, readYaml(ref.path, content.text, loader.problems));
  const files = new Files(loader, ref.path);
  const prompt = findMember(await readPrompts(files, config), ref.prompt);
  const errors = loader.problems.filter(isError);
  if (!prompt && errors.length > 0) throw new InputError(errors);
  if (!prompt) return undefined;

  // The ref may be the other side's, so no text comes from it.
  const defaults = await readDefaults(files, await files.items(config.get('defaultTest')));
  const faults = loader.problems.filter(isError).slice(errors.length);
  if (faults.length > 0) throw new InputError(faults);
  const frame = [defaults.prefix?.text ?? '', prompt.template, defaults.suffix?.text ?? ''];
  const used = usedBy([...namesIn(frame.join('')), ...ref.varNames], defaults.bindings);
  const ofCases: JsonObject = {};
  for (const path of ref.varFiles) {
    const own = await loader.content(path);
    if ('text' in own) ofCases[path] = variableText(path, own.text, []);
  }
  const read: Read = (path) => {
    const place = caseFiles?.get(path);
    return place ? readContent(...place) : loader.content(path);
  };
  const texts = [...frame.filter(Boolean), ...used.map(({ value }) => value), ...Object.values(ofCases)];
  return {
    label: ref.label,
    name: prompt.name,
    instructions: texts.map(asText).join('\n\n'),
    paths: [
      ...new Set([...prompt.paths, ...used.flatMap(({ path }) => path ?? []), ...Object.keys(ofCases)]),
    ],
    template: toTemplate(read, prompt.template, defaults),
    visible: [frame, valuesOf(used), ofCases],
  };
}

export const PROMPTFOO_PROMPT: TemplateReader = { format: FORMAT_NAME, load: loadPrompt };
