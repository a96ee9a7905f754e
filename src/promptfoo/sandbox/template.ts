import { StepgateError } from '../../core/errors.js';
import { type JsonObject, stringAt } from '../../core/json.js';
import { sandboxed } from './sandbox.js';

const SYNTAX = /\{[{%#]/;

// Nunjucks compiles a template to JavaScript, and a template can reach `Function`, so it is code.
const MAIN = `
const environment = new nunjucks.Environment([], { autoescape: false });
environment.addGlobal('env', {});
environment.addFilter('load', (text) => JSON.parse(text));
const main = (template, vars) => environment.renderString(template, vars);`;

const render = sandboxed(async () => {
  const { NUNJUCKS } = await import('./nunjucks.embed.js');
  return `var self = globalThis, window = self;\n${NUNJUCKS}\n${MAIN}`;
});

/** Renders as promptfoo does, but with an empty `env`. Rejects with a StepgateError. */
export async function renderTemplate(template: string, vars: JsonObject): Promise<string> {
  if (!SYNTAX.test(template)) return template;
  const outcome = await render(template, vars);
  if ('limit' in outcome) throw new StepgateError(`The template ${outcome.limit}. Make it simpler.`);
  if (!('thrown' in outcome)) return stringAt(outcome.value);
  const fault = outcome.thrown.replace(/Template render error:|\(unknown path\)|\bError:/g, '');
  throw new StepgateError(
    `The template cannot be rendered: ${fault.replace(/\s+/g, ' ').trim().replace(/\.$/, '')}. ` +
      'Mend it, or put text that is no template between {% raw %} and {% endraw %}.',
  );
}
