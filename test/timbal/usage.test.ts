import { expect, it } from 'vitest';
import { readTurn } from '../../src/timbal/host/read-trace.js';

const span = (name: string, parent: string | null, meters = {}) => ({
  ...{ id: name, parent, name, start: 0, end: 1, meters },
  ...{ input: {}, inputText: {}, output: null, stopReason: null, error: null },
});

it("counts a turn's cache tokens under either vendor's meters, and its model calls", () => {
  const meters = {
    'openai/a:input_text_tokens': 1,
    'openai/a:input_cached_tokens': 10,
    'openai/a:input_cache_write_tokens': 100,
    'anthropic/b:cache_read_input_tokens_fast': 20,
    'anthropic/b:ephemeral_5m_input_tokens': 200,
    'anthropic/b:output_tokens': 5,
  };
  const spans = [span('agent', null, meters), span('llm', 'agent'), span('llm', 'agent')];
  expect(readTurn('Hi', { output: 'ok', error: null, seconds: 1, spans }, false)).toMatchObject({
    usage: { inputTokens: 331, outputTokens: 5, cachedInputTokens: 30, cacheWriteTokens: 300 },
    requests: 2,
  });
});
