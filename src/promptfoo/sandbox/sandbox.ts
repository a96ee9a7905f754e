// Runs a pull request's JavaScript in QuickJS, inside WebAssembly. It is given no host function: only text
// goes in, and only text comes out.

import type { QuickJSSyncVariant } from 'quickjs-emscripten-core';
import { isObject, type Json } from '../../core/json.js';
import { withinTime } from '../../core/patterns.js';

interface Memory {
  buffer: ArrayBuffer;
  grow(pages: number): number;
}
/** Node has it, but only the browser's types declare it. */
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => Memory };

const SECONDS = 2;
const MEGABYTES = 64;
/** Small enough that QuickJS usually runs out before Node, on whose stack it runs. */
const STACK_BYTES = 256 * 1024;
const PAGE_BYTES = 64 * 1024;

/** `limit` finishes a sentence, as in "did not finish in 2 seconds". */
export type Outcome = { value?: Json } | { thrown: string } | { limit: string };

const OUT_OF_TIME = { limit: `did not finish in ${SECONDS} seconds` };
const OUT_OF_MEMORY = { limit: `needed more than ${MEGABYTES} MB of memory` };
const OUT_OF_STACK = { limit: 'nested its calls too deeply' };

/** Gives a function from the JSON of `main`'s arguments to a promise of the JSON of its outcome. */
const ENTRY = `(() => {
  const { parse, stringify } = JSON;
  return async (input) => {
    try {
      return stringify({ value: await main(...parse(input)) });
    } catch (error) {
      const isLimit = error instanceof InternalError || /: stack overflow$/.test(error);
      return stringify({ thrown: String(error), isLimit });
    }
  };
})()`;

type Call = (input: string) => Outcome;

/** A memory that is never larger, and that tells when more was wanted. QuickJS's own limit miscounts here. */
function fixedMemory(onFull: () => void): Memory {
  const pages = (MEGABYTES * 1024 * 1024) / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  memory.grow = () => {
    onFull();
    throw new RangeError('The memory is full.');
  };
  return memory;
}

/** A copy of the memory up to the last page that was written. */
function snapshotOf(bytes: Buffer): Buffer {
  const blank = Buffer.alloc(PAGE_BYTES);
  let end = bytes.length;
  while (blank.equals(bytes.subarray(end - PAGE_BYTES, end))) end -= PAGE_BYTES;
  return Buffer.from(bytes.subarray(0, end));
}

function readOutcome(json: string): Outcome {
  const outcome: Json = JSON.parse(json);
  if (!isObject(outcome)) return {};
  if (typeof outcome.thrown !== 'string') return { value: outcome.value };
  if (outcome.isLimit) return outcome.thrown.includes('stack') ? OUT_OF_STACK : OUT_OF_MEMORY;
  return { thrown: outcome.thrown };
}

async function start(program: string): Promise<Call> {
  const [quickjs, build] = await Promise.all([
    import('quickjs-emscripten-core'),
    import('@jitl/quickjs-singlefile-cjs-release-sync'),
  ]);
  let isFull = false;
  const wasmMemory = fixedMemory(() => {
    isFull = true;
  });
  const variant = quickjs.newVariant(build.default as QuickJSSyncVariant, { wasmMemory });
  const engine = await quickjs.newQuickJSWASMModuleFromVariant(variant);
  const runtime = engine.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  const entry = context.unwrapResult(
    context.evalCode(`${program};\n${ENTRY}`, 'sandbox', { type: 'global' }),
  );
  const bytes = Buffer.from(wasmMemory.buffer);
  const snapshot = snapshotOf(bytes);

  const call: Call = (input) => {
    const promise = context.callFunction(entry, context.undefined, context.newString(input));
    runtime.executePendingJobs();
    const state = context.getPromiseState(context.unwrapResult(promise));
    if (state.type === 'pending') return { limit: 'waited for a promise that nothing can settle' };
    if (state.type === 'rejected') return { thrown: 'a value that has no text' };
    return readOutcome(context.getString(state.value));
  };
  return (input) => {
    // All of QuickJS's state is in its memory. Putting that back undoes the last call and frees its handles,
    // many times faster than a new context could load the program.
    snapshot.copy(bytes);
    // Node's timer, since QuickJS's own interrupt is not polled inside every built-in function.
    const outcome = withinTime(SECONDS * 1000, () => {
      try {
        return call(input);
      } catch {
        return OUT_OF_STACK;
      }
    });
    return isFull ? OUT_OF_MEMORY : (outcome ?? OUT_OF_TIME);
  };
}

/** Calls the `main` that a program defines, each time in the state in which the program left it. */
export function sandboxed(program: () => Promise<string> | string): (...args: Json[]) => Promise<Outcome> {
  let started: Promise<Call> | undefined;
  return async (...args) => {
    for (;;) {
      started ??= Promise.resolve(program()).then(start);
      const own = started;
      const call = await own;
      if (own !== started) continue;
      const outcome = call(JSON.stringify(args));
      // An engine that was stopped halfway is not used again, even by calls that already wait for it.
      if ('limit' in outcome) started = undefined;
      return outcome;
    }
  };
}
