import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TrialError } from '../../../src/core/errors.js';
import {
  printedJson,
  readTranscript,
  type TranscriptFormat,
} from '../../../src/hosts/transcripts/read-transcript.js';
import { damaged, SEEDED, textOf } from '../../support/arbitraries.js';

const usage = { input_tokens: 1, output_tokens: 2 };
const span = {
  spanId: 's',
  startTimeUnixNano: '1',
  end_time: '2026-01-01T00:00:00.5Z',
  status: { code: 1 },
  attributes: [
    { key: 'gen_ai.operation.name', value: { stringValue: 'execute_tool' } },
    { key: 'gen_ai.tool.name', value: { stringValue: 'f' } },
    { key: 'gen_ai.usage.input_tokens', value: { intValue: '1' } },
  ],
};

/** Each has one step. */
const SOUND: Record<TranscriptFormat, unknown> = {
  stepgate: { output: 'a', steps: [{ tool: 'f', input: {}, result: 'r', batch: 1 }], skills: ['s'], usage },
  openai: [
    { role: 'user', content: [{ type: 'text', text: 'Hi' }] },
    { role: 'assistant', tool_calls: [{ id: 'c', function: { name: 'f', arguments: '{}' } }] },
    { role: 'tool', tool_call_id: 'c', content: 'r' },
  ],
  'claude-code': [
    {
      type: 'assistant',
      parent_tool_use_id: 'p',
      message: { id: 'm', content: [{ type: 'tool_use', id: 'c', name: 'f', input: {} }] },
    },
    {
      type: 'user',
      message: { content: [{ type: 'tool_result', tool_use_id: 'c', content: [{ type: 'image' }] }] },
    },
    { type: 'result', subtype: 'success', result: 'a', usage },
  ],
  codex: [
    { type: 'item.completed', item: { id: 'i', type: 'mcp_tool_call', server: 's', tool: 'f', result: {} } },
    { type: 'turn.completed', usage },
  ],
  otel: { resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] },
};

it.each(Object.keys(SOUND) as TranscriptFormat[])(
  'reads a damaged %s transcript, or says why not',
  (format) => {
    expect(readTranscript(format, JSON.stringify(SOUND[format]))?.steps).toHaveLength(1);
    const property = fc.property(damaged(SOUND[format]), (value) => {
      try {
        const { output = '', steps = [] } = readTranscript(format, JSON.stringify(value)) ?? {};
        return [output, ...steps.map(({ tool }) => tool)].every((text) => typeof text === 'string');
      } catch (error) {
        if (!(error instanceof TrialError)) throw error;
        return true;
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 5 * SEEDED.numRuns });
  },
);

it('finds printed JSON among any log lines', () => {
  const log = textOf('[INFO]', 'a', ...' {}[]":,\\').map((line) => `[x${line}`);
  const property = fc.property(log, fc.jsonValue(), fc.constantFrom(0, 2), (line, value, indent) => {
    const printed = JSON.stringify({ value }, null, indent);
    expect(printedJson(`${line}\n${printed}\r\n${line}`)).toEqual([JSON.parse(printed)]);
  });
  fc.assert(property, SEEDED);
});
