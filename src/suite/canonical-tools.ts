import type { JsonObject } from '../core/json.js';
import type { ToolDefinition } from './suite.js';

/** A tool type that standards name in one way, whatever a product's screens call it. */
export interface CanonicalTool extends ToolDefinition {
  english: string;
  chinese: string;
}

const PREFIX = 'consultant_';

const text = (description: string): JsonObject => ({ type: 'string', description });
const whole = (description: string): JsonObject => ({ type: 'integer', minimum: 1, description });
const texts = (description: string): JsonObject => ({
  type: 'array',
  items: { type: 'string' },
  description,
});
const takes = (properties: JsonObject, ...required: string[]): JsonObject => ({
  type: 'object',
  properties,
  required,
});

const SEARCH_ARGUMENTS = {
  question: text('What you want to find out, as a full question.'),
  keywords: texts('Words that a good source would hold, in the language of that source.'),
  max_results: whole('The most results to return.'),
};

export const SEARCH_KNOWLEDGE: CanonicalTool = {
  name: 'consultant_retrieve_context_objs',
  english: 'Search Knowledge Base',
  chinese: '搜尋知識庫',
  description:
    "Search the knowledge base. Returns the best passages, each with its file's id and its line range.",
  parameters: takes(SEARCH_ARGUMENTS, 'question'),
};

export const LIST_KNOWLEDGE: CanonicalTool = {
  name: 'consultant_list_kb_files',
  english: 'List Knowledge Base Files',
  chinese: '列出知識庫檔案',
  description: 'List the files of the knowledge base, each with its id and its number of lines.',
  parameters: takes({
    pattern: text(
      'Part of a file name or path, or a glob such as "policies/*.md". Leave it out for every file.',
    ),
    max_results: whole('The most files to return.'),
  }),
};

export const READ_KNOWLEDGE: CanonicalTool = {
  name: 'consultant_get_context_obj_lines',
  english: 'Read Knowledge Base File Lines',
  chinese: '讀取知識庫檔案行數',
  description: 'Read a range of lines from one file of the knowledge base.',
  parameters: takes(
    {
      knowledge_node_id: text("The file's id, from a search or a file list."),
      line_start: whole('The first line to read, from 1.'),
      line_end: whole('The last line to read.'),
    },
    'knowledge_node_id',
  ),
};

/** On offer wherever a suite sets `knowledge`. */
export const KNOWLEDGE_TOOLS: readonly CanonicalTool[] = [SEARCH_KNOWLEDGE, LIST_KNOWLEDGE, READ_KNOWLEDGE];

export const CANONICAL_TOOLS: readonly CanonicalTool[] = [
  ...KNOWLEDGE_TOOLS,
  {
    name: 'consultant_search_web',
    english: 'Search Web',
    chinese: '搜尋網頁',
    description: 'Search the public web. Returns titles, addresses and short extracts.',
    parameters: takes(SEARCH_ARGUMENTS, 'question'),
  },
  {
    name: 'consultant_fetch_web_content',
    english: 'Fetch Web Page Content',
    chinese: '讀取網頁內容',
    description: 'Open a web page and return its text.',
    parameters: takes({ url: text("The page's full address.") }, 'url'),
  },
  {
    name: 'consultant_call_agent',
    english: 'Call Agent',
    chinese: '呼叫其他 Agent',
    description: 'Hand a request to a specialist agent and return its reply.',
    parameters: takes(
      {
        agent_name: text('The specialist to ask.'),
        query: text('The request with its context. The specialist cannot see this conversation.'),
      },
      'agent_name',
      'query',
    ),
  },
  {
    name: 'consultant_request_form',
    english: 'Request Form',
    chinese: '要求填寫表單',
    description: 'Show the user a form and return what they filled in.',
    parameters: takes(
      { title: text('What the form is for.'), fields: texts('The label of each field.') },
      'title',
      'fields',
    ),
  },
  {
    name: 'consultant_payment',
    english: 'Payment',
    chinese: '建立付款',
    description: 'Create a payment request for the user to approve.',
    parameters: takes(
      {
        amount: {
          type: 'number',
          description: 'How much to charge, in whole units of the currency: 12.5, not 1250.',
        },
        currency: text('A three-letter currency code.'),
        description: text('What the payment is for.'),
      },
      'amount',
      'currency',
    ),
  },
  {
    name: 'consultant_memory',
    english: 'Memory',
    chinese: '記住使用者資訊',
    description: 'Save a fact about the user for later conversations.',
    parameters: takes({ content: text('The fact, as one sentence.') }, 'content'),
  },
  {
    name: 'consultant_http_request',
    english: 'HTTP Request',
    chinese: '呼叫 HTTP API',
    description: 'Send a request to an HTTP API and return its response.',
    parameters: takes(
      {
        method: { type: 'string', enum: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] },
        url: text('The full address, with its query.'),
        headers: { type: 'object', additionalProperties: { type: 'string' } },
        body: text('The request body.'),
      },
      'method',
      'url',
    ),
  },
  {
    name: 'consultant_generate_image',
    english: 'Generate Image',
    chinese: '產生圖片',
    description: 'Make an image from a description and return its address.',
    parameters: takes({ prompt: text('What the image shows, and in what style.') }, 'prompt'),
  },
];

interface CanonicalMatch {
  tool: CanonicalTool;
  /** The short form is the type without its prefix. */
  form: 'type' | 'short' | 'display';
}

const compact = (name: string): string => name.toLowerCase().replace(/\s+/g, '');

/** The canonical tool that a name stands for. A display name may have any letter case. */
export function findCanonical(name: string): CanonicalMatch | undefined {
  const display = compact(name);
  for (const tool of CANONICAL_TOOLS) {
    if (tool.name === name) return { tool, form: 'type' };
    if (tool.name === PREFIX + name) return { tool, form: 'short' };
    if (compact(tool.english) === display || compact(tool.chinese) === display)
      return { tool, form: 'display' };
  }
  return undefined;
}

export function definitionOf({ name, description, parameters }: CanonicalTool): ToolDefinition {
  return { name, description, parameters };
}
