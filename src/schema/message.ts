import type { Json } from '../core/json.js';

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, so perhaps not JSON. */
  arguments: string;
}

export interface AssistantMessage {
  role: 'assistant';
  content: string;
  toolCalls: ToolCall[];
  /** The endpoint's own form of this message, replayed untouched. Absent in written history. */
  native?: Json;
}

/** A message of a conversation, the same for every API. */
export type Message =
  | { role: 'system' | 'user'; content: string }
  | AssistantMessage
  | { role: 'tool'; callId: string; content: string };
