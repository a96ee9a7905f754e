// One prompt of a config as a target. Each side reads it from its own files.
import { InputError, isError, StepgateError, TrialError } from '../../core/errors.js';
import { asText, type JsonObject, objectAt, stringAt } from '../../core/json.js';
import type { FileSource } from '../../git/revision.js';
import { Loader, readContent } from '../../suite/loader.js';
import { findPart } from '../../suite/parts.js';
import { readYaml } from '../../suite/read-yaml.js';
import type { TemplateRef } from '../../suite/suite.js';
import type { TargetContent, Template, TemplateReader } from '../../target/target.js';
import { FILE, Files, isFileName, variableText } from './files.js';
import { renderMessages } from './messages.js';
import { readPrompts } from './prompts.js';
import { withReferences } from './written.js';

export const FORMAT_NAME = 'promptfoo';

/** A file that only the other side has is empty here. */
async function withTexts(revision: FileSource, references: JsonObject): Promise<JsonObject> {
  const entries = Object.entries(references).map(async ([name, value]) => {
    if (!isFileName(value)) return [name, value];
    const path = value.slice(FILE.length);
    const content = await readContent(revision, path);
    return [name, 'text' in content ? variableText(path, content.text, []) : ''];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export function toTemplate(revision: FileSource, text: string, defaults: JsonObject): Template {
  return async ({ params = {} }, model) => {
    const vars = {
      ...(await withTexts(revision, { ...defaults, ...objectAt(params.files) })),
      ...objectAt(params.vars),
    };
    try {
      return await renderMessages(stringAt(params.prefix) + text + stringAt(params.suffix), vars, model?.api);
    } catch (error) {
      if (!(error instanceof StepgateError)) throw error;
      throw new TrialError(`The prompt cannot be sent. ${error.message}`, false);
    }
  };
}

async function loadPrompt(revision: FileSource, ref: TemplateRef): Promise<TargetContent | undefined> {
  const loader = new Loader(revision);
  const content = await loader.content(ref.path);
  if (!('text' in content)) return undefined;
  const config = await withReferences(loader, readYaml(ref.path, content.text, loader.problems));
  const prompt = findPart(await readPrompts(new Files(loader, ref.path), config), ref.prompt);
  const errors = loader.problems.filter(isError);
  if (!prompt && errors.length > 0) throw new InputError(errors);
  if (!prompt) return undefined;

  const defaults = await withTexts(revision, ref.vars);
  const ofCases = await withTexts(
    revision,
    Object.fromEntries(ref.varFiles.map((path) => [path, FILE + path])),
  );
  const texts = [prompt.template, ...Object.values(defaults), ...Object.values(ofCases)];
  const ofDefaults = Object.values(ref.vars)
    .filter(isFileName)
    .map((name) => name.slice(FILE.length));
  return {
    label: ref.label,
    name: prompt.name,
    instructions: texts.map(asText).join('\n\n'),
    paths: [...new Set([...prompt.paths, ...ofDefaults, ...ref.varFiles])],
    template: toTemplate(revision, prompt.template, ref.vars),
    visible: [prompt.template, defaults, ofCases],
  };
}

export const PROMPTFOO_PROMPT: TemplateReader = { format: FORMAT_NAME, load: loadPrompt };
