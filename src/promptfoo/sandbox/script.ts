import { TrialError } from '../../core/errors.js';
import { type Json, type JsonObject, objectAt } from '../../core/json.js';
import { sandboxed } from './sandbox.js';

// What promptfoo's code can use and ours cannot is noted when it is touched, since the code may catch the
// error and give a false verdict.
const MAIN = String.raw`
let lacking;
function without(object, prefix, names) {
  for (const name of names.split(' ')) {
    const get = () => {
      lacking ??= prefix + name;
      throw new ReferenceError(name + ' is not defined');
    };
    const set = (value) => Object.defineProperty(object, name, { value, writable: true });
    Object.defineProperty(object, name, { get, set, configurable: true });
  }
  return object;
}
without(globalThis, '', 'process require Buffer fetch URL URLSearchParams TextEncoder TextDecoder Intl ' +
  'crypto performance setTimeout structuredClone atob btoa');
globalThis.console = new Proxy({}, { get: () => () => {} });

function compiles(code) {
  try {
    return Boolean(new Function(code));
  } catch {
    return false;
  }
}

// One line is an expression, which declarations may precede.
function bodyOf(code) {
  if (code.includes('\n')) return code;
  const line = code.trim().replace(/;+$/, '');
  if (!/^(const|let|var)\s/.test(line)) return 'return ' + line;
  const last = [...line.matchAll(/;/g)].findLast(({ index }) => compiles(line.slice(0, index)));
  if (!last) return line;
  return line.slice(0, last.index) + '; return ' + line.slice(last.index + 1).replace(/^\s*return\b/, '');
}

async function main(code, output, context) {
  context.test = without({ vars: context.vars }, 'context.test.', 'assert description metadata options threshold');
  without(context, 'context.', 'provider providerResponse logProbs metadata trace');
  try {
    const value = await new Function('output', 'context', bodyOf(code))(output, context);
    return { value, lacking };
  } catch (error) {
    if (/could not load module/.test(error)) lacking ??= 'import()';
    if (lacking) return { lacking };
    throw error;
  }
}`;

const run = sandboxed(() => MAIN);

/** Enough to find a script by. It is cut at a line's end, since a cut within one could split a secret before it is scrubbed. */
export function startOf(code: string): string {
  const lines = code.trim().split(/\s*\n\s*/);
  return lines.slice(0, 2).join(' ') + (lines.length > 2 ? ' …' : '');
}

/** Runs inline JavaScript on an output. Rejects with a TrialError when the sandbox cannot tell what it gives. */
export async function runScript(
  code: string,
  output: Json,
  context: JsonObject,
): Promise<{ value?: Json } | { thrown: string }> {
  const stopped = (why: string): TrialError =>
    new TrialError(`The JavaScript \`${startOf(code)}\` ${why}.`, false);
  const outcome = await run(code, output, context);
  if ('limit' in outcome) throw stopped(`${outcome.limit}, so it was stopped. Mend that assertion`);
  if ('thrown' in outcome) return outcome;
  const { value, lacking } = objectAt(outcome.value);
  if (lacking)
    throw stopped(`uses ${lacking}, which stepgate's sandbox does not have. Write it without that`);
  return { value };
}
