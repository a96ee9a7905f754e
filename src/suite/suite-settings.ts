import { asText, type Json } from '../core/json.js';
import { toModelSpec } from './config.js';
import { plainName, typosBetween } from './likely-name.js';
import type { Loader } from './loader.js';
import { toToolResults } from './mocks.js';
import { type Layers, layerOf, type SettingsLayer, type WrittenSettings } from './schema/settings.js';
import { toList } from './schema/values.js';
import {
  BUILT_IN,
  type CaseSettings,
  type HostSpec,
  type Suite,
  type TargetSpec,
  type Tester,
} from './suite.js';
import type { HostSyntax, SuiteFile } from './syntax.js';
import { toTarget } from './target-ref.js';
import { offerOf } from './tool-names.js';
import { toTools } from './tools.js';
import {
  type At,
  allBelow,
  itemsAt,
  rootGlob,
  rootGlobs,
  rootPath,
  type WrittenFile,
} from './written-file.js';

/** All of a suite that its cases share, whatever format they are written in. */
export interface SuiteSettings
  extends Pick<Suite, 'description' | 'target' | 'settings' | 'control' | 'dependsOn'> {
  /** For every case, under its own. */
  vars: Record<string, string>;
}

/** Converts suite-level keys. The result means nothing once the loader holds an error. */
export async function toSuiteSettings(
  loader: Loader,
  own: Layers,
  { path, syntax, defaults }: SuiteFile,
): Promise<SuiteSettings> {
  // A default host that is not used must not bring its `setup` either.
  const namesHost = own.some(({ file }) => file.valueAt(['host']) !== undefined);
  const layers: Layers = defaults && !namesHost ? [...own, defaults] : own;
  const from = (key: keyof WrittenSettings): SettingsLayer => layerOf(layers, key);
  const get = <Key extends keyof WrittenSettings>(key: Key): WrittenSettings[Key] => from(key).written[key];

  const host = toHost(from('host'), syntax.hosts) ?? BUILT_IN;
  if (host.path !== undefined) loader.concerns.add(host.path);
  const ref = (await toTarget(loader, from('target'), path, host)) ?? { kind: 'files', paths: [] };
  const { tools, readMocks } = await toTools(loader, from('tools'), !host.traits.ownsTools);
  const dependsOn = await rootGlobs(
    loader.revision,
    from('depends_on').file,
    ['depends_on'],
    get('depends_on'),
  );
  for (const glob of dependsOn) if (!glob.startsWith('!')) loader.concerns.add(glob);

  const target: TargetSpec = {
    ref,
    type: get('type'),
    tools,
    knowledge: await toKnowledge(loader, from('knowledge')),
    model: toModelSpec(get('model')),
    host,
    setup: layers.map(setupOf).find((setup) => setup !== undefined),
  };
  const offer = offerOf(target);
  const mocks = await readMocks(offer);
  const source = { loader, file: from('tool_results').file, offer };
  const results = await toToolResults(source, ['tool_results'], get('tool_results'));
  for (const [name, answers] of Object.entries(results))
    mocks.set(name, [...answers, ...(mocks.get(name) ?? [])]);
  const settings: CaseSettings = {
    surface: get('surface'),
    mocks: Object.fromEntries(mocks),
    testers: toTesters(from('testers')),
    judge: toModelSpec(get('judge')),
    catalog: toCatalog(from('catalog')),
    ignoreArguments: toList(get('ignore_arguments')),
    maxSteps: get('max_steps'),
    timeoutSeconds: get('timeout_seconds'),
  };
  return {
    description: get('description'),
    target,
    settings,
    control: get('control'),
    dependsOn,
    vars: toVars(get('vars')),
  };
}

export function toVars(written: Record<string, Json>): Record<string, string> {
  return Object.fromEntries(Object.entries(written).map(([name, value]) => [name, asText(value)]));
}

/** Undefined after reporting a problem. */
export function toHost(
  { file, written: { host } }: { file: WrittenFile; written: Pick<WrittenSettings, 'host'> },
  hosts: readonly HostSyntax[],
): HostSpec | undefined {
  const written = typeof host === 'string' ? {} : host;
  const [chosen, second] = hosts.filter(({ kind }) => host === kind || written[kind] !== undefined);
  if (!chosen) {
    const kinds = hosts.filter(({ schema }) => schema).map(({ kind }) => kind);
    return file.lacks(['host'], `"host" needs one of: ${kinds.join(', ')}.`);
  }
  const { kind, traits } = chosen;
  if (second)
    return file.error(['host', second.kind], `"host" has both "${kind}" and "${second.kind}". Keep one.`);
  for (const other of hosts.filter((candidate) => candidate !== chosen)) {
    for (const key of Object.keys(other.schema ?? {})) {
      if (key === other.kind || chosen.schema?.[key] || file.valueAt(['host', key]) === undefined) continue;
      file.error(['host', key], `"${key}" goes only with "${other.kind}".`);
    }
  }
  const options = chosen.read ? chosen.read(written, file) : {};
  return options ? { ...options, kind, traits } : undefined;
}

function setupOf({ file, written: { host, setup } }: SettingsLayer): string | undefined {
  const inHost = typeof host === 'object' ? host.setup : undefined;
  if (inHost !== undefined && setup !== undefined)
    file.error(['setup'], '"setup" is also set inside "host". Keep one.');
  return setup ?? inHost;
}

function toCatalog({ file, written: { catalog } }: SettingsLayer): string[] | undefined {
  if (catalog === undefined) return undefined;
  return itemsAt(['catalog'], catalog).flatMap(([at, glob]) => rootGlob(file, at, glob) ?? []);
}

async function toKnowledge(
  loader: Loader,
  { file, written: { knowledge } }: SettingsLayer,
): Promise<string | undefined> {
  const folder = knowledge === undefined ? undefined : rootPath(file, ['knowledge'], knowledge);
  if (folder === undefined) return undefined;
  loader.concerns.add(allBelow(folder));
  if ((await loader.revision.list(folder)).length > 0) return folder;
  return file.error(
    ['knowledge'],
    `"${folder}" is not a folder with files in the repository. Check the path.`,
  );
}

const PLACEHOLDERS = ['input', 'output', 'tool_steps', 'expected_output', 'rubric'];
const EVIDENCE = ['output', 'tool_steps'];

function toTesters({ file, written }: SettingsLayer): Record<string, Tester> {
  return Object.fromEntries(
    Object.entries(written.testers).map(([name, tester]) => {
      checkPrompt(file, ['testers', name, 'prompt'], name, tester.prompt);
      return [name, { ...tester, model: toModelSpec(tester.model) }];
    }),
  );
}

/** Only a near miss counts, so that `{score}` or `{output_format}` stays the author's own text. */
function placeholderMeant(written: string): string | undefined {
  return PLACEHOLDERS.find(
    (name) => typosBetween(plainName(written), plainName(name)) <= (name.length > 8 ? 2 : 1),
  );
}

function checkPrompt(file: WrittenFile, at: At, tester: string, prompt: string): void {
  let hasEvidence = false;
  for (const [line, text] of prompt.split('\n').entries()) {
    for (const [braced, name = ''] of text.matchAll(/\{([\w -]{1,30})\}/g)) {
      const meant = placeholderMeant(name);
      if (!meant) continue;
      hasEvidence ||= EVIDENCE.includes(meant);
      if (meant !== name)
        file.error(at, `"${braced}" is not a placeholder. Did you mean "{${meant}}"?`, line);
    }
  }
  if (hasEvidence) return;
  file.error(
    at,
    `The Tester "${tester}" sees nothing that the agent did. Put {output} or {tool_steps} in its prompt.`,
  );
}
