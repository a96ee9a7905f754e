import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import type { JsonObject } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { folderOf } from '../../git/repo-path.js';
import type { Message } from '../../schema/trace.js';
import { likelyName } from '../../suite/likely-name.js';
import type { Loader } from '../../suite/loader.js';
import { rootPath } from '../../suite/written-file.js';
import type { TurnValidator } from '../checks/rules.js';
import type { Entry, TestSpec } from './entry.js';
import { paramValue, type TurnPart, toInput, toOutput } from './turn-fields.js';
import { expectedSteps, toStepValidators, toUsageRule } from './turn-validators.js';

const MEDIA_TYPES = new Map([
  ['.pdf', 'application/pdf'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.mp3', 'audio/mpeg'],
  ['.wav', 'audio/wav'],
]);

interface Attachment {
  /** Its path in the workspace. */
  name: string;
  /** Text, or a data URL. */
  content: string;
  isText: boolean;
}

function isAttachment({ value }: Entry): boolean {
  return typeof value === 'string' && value.trim().startsWith('@');
}

/** Reads the file that an `@path` item names. */
async function readAttachment(loader: Loader, item: Entry): Promise<Attachment | undefined> {
  const path = rootPath(item.file, item.at, item.str().trim().replace(/^@+/, ''));
  if (path === undefined) return undefined;
  const folder = `${folderOf(item.file.path)}/`;
  const name = path.startsWith(folder) ? path.slice(folder.length) : path;
  const content = await loader.content(path);
  const type = MEDIA_TYPES.get(posix.extname(path).toLowerCase());
  const bytes = await loader.revision.read(path).catch(() => undefined);
  if (!bytes || bytes.length > LIMITS.fileBytes)
    return item.error(`The attachment "${path}" ${'fault' in content ? content.fault : 'cannot be read.'}`);
  const isSavedText = isUtf8(bytes) || /\.(?:txt|md|csv|tsv|json|html?|xml)$/i.test(path);
  if ('text' in content && !type && isSavedText) return { name, content: content.text, isText: true };
  return {
    name,
    content: `data:${type ?? 'application/octet-stream'};base64,${bytes.toString('base64')}`,
    isText: false,
  };
}

/** The text of a message that is not sent as the prompt, with its text files written out. */
async function inlineMessage(loader: Loader, items: readonly Entry[]): Promise<string> {
  const parts: string[] = [];
  for (const item of items) {
    const file = isAttachment(item) ? await readAttachment(loader, item) : undefined;
    if (file && !file.isText)
      item.error(
        `An earlier turn can attach only text, and "${file.name}" is not. Attach it to the last turn.`,
      );
    parts.push(file?.content ?? item.str());
  }
  return parts.join('\n\n');
}

const TURN_KEYS = ['input', 'output', 'steps', 'usage'];

interface WrittenTurn {
  entry: Entry;
  input: TurnPart;
  output: TurnPart;
  validators: TurnValidator[];
}

/** A test of the `turns` dialect. Only its last turn runs, and those before it are history. */
export async function readTurnsTest(
  loader: Loader,
  test: Entry,
): Promise<{ spec: TestSpec; origin: JsonObject } | undefined> {
  for (const field of test.fields())
    if ([...TURN_KEYS, 'validators'].includes(field.key) || field.key.endsWith('!'))
      field.error(`"${field.key}" would check nothing here. Move it into the last turn.`);
  const turns = test.get('turns').items().map(toTurn);
  const last = turns.pop();
  if (!last) return test.get('turns').error('This test has no turns. Add one with an "input".');
  const { entry, input, output, validators } = last;
  if (validators.length > 0 && !validators.some(({ section }) => section === 'output'))
    output.items[0]?.warn(
      'The last turn\'s fixed output is not compared with the answer. To check it, use "output.content.validators".',
    );

  const files = new Map<string, string>();
  for (const item of input.items.filter(isAttachment)) {
    const file = await readAttachment(loader, item);
    if (file) files.set(file.name, file.content);
  }
  const texts = input.items.filter((item) => !isAttachment(item)).map((item) => item.str());
  const params = Object.fromEntries(input.params.map((param) => [param.key, paramValue(param)]));
  const spec: TestSpec = {
    history: await toHistory(loader, turns),
    files: Object.fromEntries(files),
    turns: [{ input: texts.join('\n\n'), checks: [] }],
    checks: [{ kind: 'timbal-turn', validators }],
    ...(input.params.length > 0 && { params }),
    ...(files.size > 0 && { attachments: [...files.keys()] }),
  };
  const steps = expectedSteps(entry.get('steps'));
  return { spec, origin: { input: input.shown, expected_steps: steps, expected_output: output.shown } };
}

function toTurn(entry: Entry): WrittenTurn {
  for (const field of entry.map('{input: Hello}')) {
    if (TURN_KEYS.includes(field.key)) continue;
    const isCheck = field.key === 'validators' || likelyName(field.key, TURN_KEYS) !== undefined;
    if (isCheck) field.unknown('a key of a turn', TURN_KEYS);
    else if (field.isMap || field.isList)
      field.warn(`"${field.key}" is not a key of a turn, so it checks nothing.`);
  }
  const input = toInput(entry.get('input'));
  const output = toOutput(entry.get('output'));
  if (entry.isMap && input.items.length + input.params.length === 0)
    entry.get('input').error('This turn has no input. Give it a prompt, as in "input: Hello".');
  const usage = entry.get('usage');
  const validators: TurnValidator[] = [
    ...input.validators,
    ...toStepValidators(entry.get('steps')),
    ...(usage.isSet ? [{ section: 'output', rule: toUsageRule(usage) } as const] : []),
    ...output.validators,
  ];
  return { entry, input, output, validators };
}

async function toHistory(loader: Loader, turns: readonly WrittenTurn[]): Promise<Message[]> {
  const history: Message[] = [];
  for (const { entry, input, output, validators } of turns) {
    if (validators.length > 0)
      entry.error(
        'Only the last turn runs, so only it can have validators. Make this turn the last of a test of its own.',
      );
    else if (output.items.length === 0)
      entry.error('Only the last turn runs, so this one needs a fixed "output" to stand in the history.');
    for (const param of input.params)
      param.warn(
        `Only the last turn runs, so the agent never gets this "${param.key}". Move it to the last turn.`,
      );
    history.push(
      { role: 'user', content: await inlineMessage(loader, input.items) },
      { role: 'assistant', content: await inlineMessage(loader, output.items), toolCalls: [] },
    );
  }
  return history;
}
