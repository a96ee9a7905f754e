import { z } from 'zod';
import { isObject, type Json, objectAt } from '../core/json.js';
import type { Matcher, StepPattern } from '../match/expectation.js';
import { type StepContext, toArgumentMatchers, toolName, toStepPattern, warnOnce } from './matchers.js';
import { mock, mockSet, type WrittenMockSet } from './schema/tools.js';
import type { WrittenStep } from './schema/values.js';
import type { Mock } from './suite.js';
import { idleWaitProblem, mayBeOffered } from './tool-names.js';
import { validate } from './validate.js';
import { type At, rootPath, type WrittenFile } from './written-file.js';

/** A tool's `results`, then its `result` or `error` for the calls that those do not cover. */
export async function toMocks(context: StepContext, at: At, written: WrittenMockSet): Promise<Mock[]> {
  const mocks = await toMockList(context, [...at, 'results'], written.results ?? []);
  const hasOwnAnswer = [written.when, written.result, written.error].some((value) => value !== undefined);
  return hasOwnAnswer ? [...mocks, await toMock(context, at, written)] : mocks;
}

/** Reads `tool_results`, where a tool has one result, one mock or a list of mocks. */
export async function toToolResults(
  context: StepContext,
  root: At,
  written: Record<string, Json>,
): Promise<Record<string, Mock[]>> {
  const { file } = context;
  const mocks = new Map<string, Mock[]>();
  for (const [key, value] of Object.entries(written)) {
    const at = [...root, key];
    const name = toolName(context, at, key);
    if (mocks.has(name))
      file.error(at, `"${name}" is already mocked here under another of its names. Keep one.`);
    if (Array.isArray(value) && value.some(isMock)) {
      mocks.set(name, await toMockList(context, at, validate(file, z.array(mock), at) ?? []));
    } else if (isMock(value)) mocks.set(name, await toMocks(context, at, validate(file, mockSet, at) ?? {}));
    else {
      if (looksLikeMock(context, value)) file.warn(at, AFTER_IS_DATA);
      mocks.set(name, [{ result: await toResult(context, at, value) }]);
    }
  }
  return Object.fromEntries(mocks);
}

/** `after` makes no mock, because results such as `{result: …, after: cursor}` have that key too. */
function isMock(value: Json): boolean {
  if (!isObject(value)) return false;
  if (isObject(value.when)) return true;
  const keys = Object.keys(value);
  if (keys.length === 1 && keys[0] === 'results')
    return Array.isArray(value.results) && value.results.some(isMock);
  return keys.length > 0 && keys.every((key) => key !== 'after' && Object.hasOwn(mockSet.shape, key));
}

const AFTER_IS_DATA =
  'The tool returns all of this, "after" included. If it is a mock, add "when: {}" beside "after". If it is a result, wrap it in {result: …}.';

/** Whether a result would be a mock but for an `after` that may name a tool. */
function looksLikeMock(context: StepContext, value: Json): boolean {
  if (Array.isArray(value)) return value.some((item) => looksLikeMock(context, item));
  const { after, ...rest } = objectAt(value);
  const name = isObject(after) ? after.name : after;
  if (typeof name === 'string') return isMock(rest) && mayBeOffered(context.offer, name);
  return rest.results !== undefined && Object.keys(rest).length === 1 && looksLikeMock(context, rest.results);
}

async function toMockList(context: StepContext, at: At, written: WrittenMockSet[]): Promise<Mock[]> {
  const { file } = context;
  const mocks: Mock[] = [];
  for (const [index, item] of written.entries()) {
    const before = mocks.at(-1);
    if (before && !before.when && !before.after && !file.placeAt(at)?.damaged) {
      file.warn(
        [...at, index],
        'This mock is never used, because the one before it has no "when" and answers every call.',
      );
    }
    mocks.push(await toMock(context, [...at, index], item));
  }
  return mocks;
}

async function toMock(context: StepContext, at: At, written: WrittenMockSet): Promise<Mock> {
  const { loader, file } = context;
  const { when, after, result, error } = written;
  if ((result === undefined) === (error === undefined))
    file.lacks(at, 'A mock needs either "result" or "error", and not both.');
  const read: Mock = {};
  // Beside `after`, an empty `when` is how a map says that it is a mock.
  if (when && (after === undefined || Object.keys(when).length > 0)) {
    read.when = await toArgumentMatchers(loader, file, [...at, 'when'], when);
    refuseUnusable(file, [...at, 'when'], read.when);
  }
  if (after !== undefined) read.after = await toAfter(context, [...at, 'after'], after);
  if (result === undefined) return { ...read, error };
  return { ...read, result: await toResult(context, [...at, 'result'], result) };
}

async function toAfter(context: StepContext, at: At, written: WrittenStep): Promise<StepPattern> {
  const { file, offer } = context;
  const pattern = await toStepPattern(context, at, written);
  refuseUnusable(file, [...at, 'input'], pattern.input ?? {});
  refuseUnusable(file, at, { result: pattern.result ?? {} });
  const problem = idleWaitProblem(offer, pattern.name);
  if (problem) warnOnce(file, at, problem);
  return pattern;
}

/** Reports the matchers that cannot choose a mock. */
function refuseUnusable(file: WrittenFile, at: At, matchers: Record<string, Matcher>): void {
  for (const [name, { from, semantic }] of Object.entries(matchers)) {
    if (from !== undefined)
      file.error([...at, name, 'from'], '"from" cannot choose a mock. Move it to a step check.');
    if (semantic === undefined) continue;
    file.error(
      [...at, name, 'semantic'],
      'No judge is asked while a trial runs, so "semantic" cannot choose a mock.',
    );
  }
}

async function toResult({ loader, file }: StepContext, at: At, result: Json): Promise<Json> {
  if (!isObject(result) || typeof result.file !== 'string' || Object.keys(result).length > 1) return result;
  const pathAt = [...at, 'file'];
  return (await loader.text(file, pathAt, rootPath(file, pathAt, result.file))) ?? '';
}
