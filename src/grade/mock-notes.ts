import { isObject, type Json } from '../core/json.js';
import { type Step, stepsOf, type Trace } from '../trace/trace.js';

/** One note for each distinct call that no mock covered, with YAML to paste. */
export function mockNotes(trace: Trace): string[] {
  const unanswered = stepsOf(trace).filter(({ fault }) => fault === 'no-mock');
  return [...new Set(unanswered.map(noteFor))];
}

function noteFor({ tool, input = {} }: Step): string {
  const when = Object.entries(input).map(([key, value]) => `${yamlKey(key)}: ${literal(value)}`);
  const stub =
    when.length > 0 ? [`  - when: {${when.join(', ')}}`, '    result: TODO'] : ['  - result: TODO'];
  return [
    `The call to '${tool}' has no mock, so it got an error. Add this to the tool:`,
    'results:',
    ...stub,
  ].join('\n');
}

/** JSON is YAML too. A bare map would be read as matchers. */
function literal(value: Json): string {
  return isObject(value) ? `{equals: ${JSON.stringify(value)}}` : JSON.stringify(value);
}

function yamlKey(key: string): string {
  return /^(?!(?:true|false|null)$)[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key);
}
