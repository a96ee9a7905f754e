import { expect, test } from 'vitest';
import { StepgateError } from '../../src/core/errors.js';
import { renderTemplate } from '../../src/promptfoo/sandbox/template.js';

const code = (body: string) => `{{ range.constructor(${JSON.stringify(body)})() }}`;

test.each([
  ['{{ text }}|{{ missing }}|{{ env.PATH }}', '<é "😀">||'],
  ['{% for n in list %}{{ n }}{% if not loop.last %},{% endif %}{% endfor %}', '1,2'],
  ['{{ (json | load).a | upper }}{# no #}', 'B'],
  [code('return typeof process + typeof require'), 'undefinedundefined'],
])('%s', async (template, text) => {
  expect(await renderTemplate(template, { text: '<é "😀">', list: [1, 2], json: '{"a": "b"}' })).toBe(text);
});

test('one template cannot change what another gives', async () => {
  expect(
    await renderTemplate(`${code('String.prototype.toUpperCase = () => "x"')}{{ "a" | upper }}`, {}),
  ).toBe('x');
  expect(await renderTemplate('{{ "a" | upper }}', {})).toBe('A');
});

test.each([
  ['{{ a', 'expected variable end'],
  ['{% include "package.json" %}', 'template not found'],
  ['{% macro a() %}{{ a() }}{% endmacro %}{{ a() }}', 'too deeply'],
  [code('for (;;);'), 'did not finish'],
])('%s is refused, and one that waits behind it is not', async (template, message) => {
  const [error, next] = await Promise.all([
    renderTemplate(template, {}).catch((thrown) => thrown),
    renderTemplate('{{ 1 + 1 }}', {}),
  ]);
  expect(error).toBeInstanceOf(StepgateError);
  expect([error.message, next]).toEqual([expect.stringContaining(message), '2']);
});
