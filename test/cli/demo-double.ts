import type { Answer } from '../../src/cli/demo/recording.js';
import { objectsIn } from '../../src/core/json.js';

/** A test double: it searches the web when the prompt or the user says so, and else the knowledge base. */
export const testDouble: Answer = (request) => {
  const messages = objectsIn(request.messages);
  const [prompt, question] = messages.map(({ content }) => String(content));
  const last = messages.at(-1);
  if (last?.role === 'tool')
    return { choices: [{ message: { role: 'assistant', content: last.content ?? '' } }] };
  const name = question?.includes('web') || prompt?.includes('search_web') ? 'search_web' : 'search_kb';
  const call = {
    id: 'call_1',
    type: 'function',
    function: { name, arguments: JSON.stringify({ query: question }) },
  };
  return { choices: [{ message: { role: 'assistant', content: null, tool_calls: [call] } }] };
};
