import { objectsIn } from '../../model/dialect.js';
import type { Answer } from './loopback-model.js';

/** A test double: it calls search_kb when the prompt names it. */
export const testDouble: Answer = (request) => {
  const messages = objectsIn(request.messages);
  const searches = messages.at(-1)?.role === 'user' && String(messages[0]?.content).includes('search_kb');
  const call = {
    id: 'call_1',
    type: 'function',
    function: { name: 'search_kb', arguments: '{"query":"returns"}' },
  };
  return {
    choices: [
      {
        message: {
          role: 'assistant',
          content: searches ? null : 'Done.',
          tool_calls: searches ? [call] : [],
        },
      },
    ],
  };
};
