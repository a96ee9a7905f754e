import type { JsonObject } from '../../core/json.js';
import type { Message } from '../../schema/trace.js';
import { suggest } from '../../suite/likely-name.js';
import {
  type FlowTest,
  type ParallelGroup,
  type SequenceItem,
  SPAN_PROPERTIES,
  type SpanTarget,
  type SpanValidator,
} from '../checks/rules.js';
import { describeTarget } from '../checks/span-tree.js';
import type { Entry, TestSpec } from './entry.js';
import { toValueValidator, VALIDATOR_KEYS } from './value-validators.js';

const WILDCARD = /^(\d*)\.\.(\d*)$/;
const ANY_KEYS = ['min', 'max', 'contains', 'not_contains'];
const GROUP_KEYS = ['spans', 'tolerance'];

/** Told of each span that a flow names, in order, with the validators written under it. */
type OnSpan = (name: string, validators?: Entry) => void;

function toFlowTest(entry: Entry, onSpan: OnSpan): FlowTest {
  if (entry.key === 'parallel!') return { name: 'parallel', group: toGroup(entry, onSpan) };
  return { name: 'seq', items: spanList(entry).flatMap((item) => toItem(item, onSpan) ?? []) };
}

function spanList(entry: Entry): Entry[] {
  if (entry.isList && entry.items().length > 0) return entry.items();
  return entry.expected('a list of one or more spans') ?? [];
}

function toItem(item: Entry, onSpan: OnSpan): SequenceItem | undefined {
  if (!item.isMap) {
    const name = item.text();
    if (name === undefined) return undefined;
    const wildcard = toWildcard(item, name);
    if (!wildcard) onSpan(name);
    return wildcard ?? { kind: 'span', name };
  }
  const [field, second] = item.fields();
  if (!field || second)
    return item.error('An item of a flow names one span. Indent its validators under that name.');
  if (field.key === 'any!') return toAny(field);
  if (field.key === 'parallel!') return toGroup(field, onSpan);
  if (field.key.endsWith('!')) return field.unknown('an item of a flow', ['any!', 'parallel!']);
  onSpan(field.key, field);
  return { kind: 'span', name: field.key };
}

function toWildcard(item: Entry, text: string): SequenceItem | undefined {
  if (text === '...') return anySpans(item, 0, undefined);
  if (text === '..') return anySpans(item, 1, 1);
  const [, min, max] = WILDCARD.exec(text) ?? [];
  return min === undefined ? undefined : anySpans(item, Number(min), max ? Number(max) : undefined);
}

function anySpans(item: Entry, min: number, max: number | undefined): Extract<SequenceItem, { kind: 'any' }> {
  if (max !== undefined && max < min)
    item.error(`No run of spans has at least ${min} and at most ${max}. Correct the range.`);
  return { kind: 'any', min, max, contains: [], notContains: [] };
}

function toAny(entry: Entry): SequenceItem {
  for (const field of entry.map('{min: 1, max: 3}'))
    if (!ANY_KEYS.includes(field.key)) field.unknown('a key of "any!"', ANY_KEYS);
  const [min = 1, max] = ['min', 'max'].map((key) =>
    entry.get(key).isSet ? entry.get(key).count() : undefined,
  );
  const names = (key: string): string[] => entry.get(key).strs();
  return { ...anySpans(entry, min, max), contains: names('contains'), notContains: names('not_contains') };
}

function toGroup(entry: Entry, onSpan: OnSpan): ParallelGroup {
  for (const field of entry.fields())
    if (!GROUP_KEYS.includes(field.key)) field.unknown('a key of "parallel!"', GROUP_KEYS);
  const names = spanList(entry.isMap ? entry.get('spans') : entry).flatMap((written) => {
    const item = toItem(written, onSpan);
    if (item && item.kind !== 'span')
      written.error('"parallel!" takes the names of spans, and no wildcard or flow.');
    return item?.kind === 'span' ? [item.name] : [];
  });
  const tolerance = entry.has('tolerance') ? (entry.get('tolerance').count() ?? 0) : 0;
  return { kind: 'parallel', names, tolerance };
}

const TEST_KEYS = ['name', 'description', 'tags', 'timeout', 'env', 'runnable', 'params'];

/** A test of the current dialect, in which every other key is the path of a target. */
export function readCurrentTest(test: Entry): { spec: TestSpec; origin: JsonObject } {
  const targets = test.fields().filter(({ key }) => !TEST_KEYS.includes(key));
  const validators = targets.flatMap((field) => validatorsOf([], field));
  const env = test.get('env').map('{NAME: value}');
  const timeout = test.get('timeout').isSet ? test.get('timeout').number() : undefined;
  const spec: TestSpec = {
    ...toConversation(test.get('params')),
    files: {},
    checks: [{ kind: 'timbal-spans', validators }],
    ...(env.length > 0 && { env: Object.fromEntries(env.map((field) => [field.key, field.str()])) }),
    ...(timeout && { limits: { seconds: timeout / 1000 } }),
  };
  const [input, output] = [test.get('params').json, test.get('output').json];
  return { spec, origin: { input, expected_steps: null, expected_output: output } };
}

function validatorsOf(target: SpanTarget, field: Entry): SpanValidator[] {
  const { key } = field;
  if (key === 'seq!' || key === 'parallel!') return flowValidators(target, field);
  if (key.endsWith('!')) {
    const validator = toValueValidator(target, field);
    if (validator) checkTarget(validator, field);
    return validator ? [validator] : [];
  }
  const maps = field.items().filter(({ isMap }) => isMap);
  const path = [...target, ...key.split('.').map((name) => ({ name }))];
  if (maps.length === 0 || maps.length < field.items().length) {
    const advice = VALIDATOR_KEYS.includes(`${key}!`)
      ? `Did you mean "${key}!"?`
      : 'Put a validator under it, such as "eq!".';
    const message = `"${describeTarget(path)}" holds no validator, so it checks nothing. ${advice}`;
    // At the top of a test it may be a note, such as an owner.
    if (target.length === 0 && !path.some(isProperty) && !VALIDATOR_KEYS.includes(`${key}!`))
      field.warn(message);
    else field.error(message);
  }
  return maps.flatMap((map) => map.fields()).flatMap((inner) => validatorsOf(path, inner));
}

function isProperty({ name }: SpanTarget[number]): boolean {
  return SPAN_PROPERTIES.includes(name);
}

function checkTarget({ target, key }: SpanValidator, field: Entry): void {
  const last = target.at(-1);
  if (!last) field.error(`"${key}" has no target. Put it under one, such as "output".`);
  else if (!target.some(isProperty) && key !== 'not_null!')
    field.error(
      `"${describeTarget(target)}" names no value of a span, so "${key}" has nothing to check. ${suggest(last.name, SPAN_PROPERTIES)}`,
    );
}

/** The flow, then the validators of its spans. The n-th mention of a name means its n-th span. */
function flowValidators(target: SpanTarget, field: Entry): SpanValidator[] {
  const mentions = new Map<string, number>();
  const nested: SpanValidator[] = [];
  const test = toFlowTest(field, (name, validators) => {
    const nth = mentions.get(name) ?? 0;
    mentions.set(name, nth + 1);
    for (const inner of validators?.map('{input: {query: {contains!: text}}}') ?? [])
      nested.push(...validatorsOf([...target, { name, nth }], inner));
  });
  if (target.some(isProperty))
    field.error(
      `"${field.key}" checks spans. Put it at the top of the test, or directly under a span's name.`,
    );
  return [{ target, key: field.key, shown: '', test, transforms: [], negate: false }, ...nested];
}

/** Text becomes the case's input, which every host can send. Anything richer goes to the agent as written. */
function toConversation(params: Entry): Pick<TestSpec, 'history' | 'turns' | 'params'> {
  const prompt = params.get('prompt');
  const written = params.get('messages').items();
  const history = written.flatMap((message) => toMessage(message) ?? []);
  const isPlain = history.length === written.length && history.at(-1)?.role === 'user';
  const texts = prompt.items().flatMap((item) => (item.isMap ? [] : item.str()));
  const said = prompt.isSet ? texts.join('\n\n') : history.at(-1)?.content;
  const isOnlyPrompt = typeof prompt.value === 'string' && written.length === 0;
  const taken = isOnlyPrompt ? 'prompt' : !prompt.isSet && isPlain ? 'messages' : '';
  const rest = params.map('{prompt: Hello}').filter(({ key }) => key !== taken);
  return {
    history: taken === 'messages' ? history.slice(0, -1) : [],
    turns: [{ input: said ?? '', checks: [] }],
    ...(rest.length > 0 && { params: Object.fromEntries(rest.map((field) => [field.key, field.json])) }),
  };
}

function toMessage(message: Entry): Message | undefined {
  const role = message.isMap ? message.get('role').value : 'user';
  const content = message.isMap ? message.get('content').value : message.value;
  if (typeof content !== 'string') return undefined;
  if (role === 'assistant') return { role, content, toolCalls: [] };
  return role === 'user' || role === 'system' ? { role, content } : undefined;
}
