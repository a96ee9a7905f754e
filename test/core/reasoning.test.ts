import { expect, it } from 'vitest';
import { answerOf } from '../../src/core/reasoning.js';

it.each([
  ['\n<THINKING>a</THINKING>\n\nYes.', 'Yes.'],
  ['<think>a</think> <thought>b</thought>Yes.', 'Yes.'],
  ['<think>A 5" nail, and ```.</think>{"a": "</think>"}', '{"a": "</think>"}'],
  ['Let me see.\n<think>a</think>\nYes.', 'Let me see.\n\nYes.'],
  ['Yes. <think>But then', 'Yes.'],
  ['<think>Never closed', ''],
  ['Opened by the template </think> Yes.', 'Yes.'],
  ['[THINK]a[/THINK]Yes.', 'Yes.'],
  ['<seed:think>a</seed:think>Yes.', 'Yes.'],
])('the answer of %j is %j', (text, answer) => {
  expect(answerOf(text)).toBe(answer);
});

it.each([
  ' Plain, with its spaces. ',
  'Models put it between <think> and </think>.',
  'End it with </think> and go on.',
  'Strip all up to </think> (the closing tag).',
  'The code is PLUM-7.\n\n</thinking>\n',
  '`</think>` ends it.',
  '[Think](think.md) is the first chapter.',
  'Like this:\n```xml\n<think>a</think>\n```',
  '{"reason": "It says. <think>a</think>"}',
  '<diary>\n  <thought>Be kind.</thought>\n</diary>',
])('%j is all answer', (text) => {
  expect(answerOf(text)).toBe(text);
});
