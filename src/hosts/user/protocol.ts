// What the simulator is sent, and how its reply is read. The conversation is quoted in one message, and the reply is
// plain text: a small model that is given the assistant's role for the user's words soon answers as an assistant.

import { parseJson } from '../../core/json.js';
import type { ModelReply } from '../../model/model.js';
import type { Message } from '../../schema/trace.js';

const STOP = '###STOP###';
/** With the spaces and emphasis that models add. */
const STOP_MARK = /[*`]*#{2,} ?STOP\b(?: ?#+)?[*`]*/gi;

export const SIMULATOR_PROMPT = `You play a person who is talking to an AI agent. You are the user, never the agent.

- Write only your next message, as that person would type it: short, with no label, notes or reasoning.
- Follow your goal. Answer what the agent has just asked, and give a fact only when it is needed.
- Invent nothing. If your goal does not hold what the agent asks for, say that you do not know.
- If the agent asks you to confirm something that fits your goal, confirm it, and wait until it is done.
- When the agent has done all that you want, or has made clear that it will not, reply with ${STOP} alone. Do not thank it or say goodbye.`;

/** One message, as the user saw it. */
export interface Line {
  speaker: 'User' | 'Agent';
  text: string;
}

/** `fault` is what was wrong with the last reply to the same conversation. */
export function simulatorMessages(goal: string, lines: readonly Line[], fault?: string): Message[] {
  // Quoted, so that no text can pass for another speaker's line.
  const conversation = lines.map(({ speaker, text }) => `${speaker}: ${JSON.stringify(text)}`).join('\n');
  const request = [
    `The conversation so far:\n${conversation}`,
    ...(fault ? [`Your last reply ${fault}, so it was not sent.`] : []),
    `Write the user's next message, or ${STOP} if nothing is left to do.`,
  ];
  return [
    { role: 'system', content: `${SIMULATOR_PROMPT}\n\nYour goal:\n${goal}` },
    { role: 'user', content: request.join('\n\n') },
  ];
}

/** `text` is absent when the user ends the conversation without another word. */
export interface UserMessage {
  text?: string;
  isLast: boolean;
}

const WORD = /[\p{L}\p{N}]/u;
const OWN_LABEL = /^\**user\**:\**\s*/i;
/** A small model soon takes the agent's part, and the agent would be blamed for where that leads. */
const AS_AGENT = [
  /^\**(?:agent|assistant)\**:/im,
  /\b(?:I am|I'm|as) (?:an?|the|your) (?:[\w-]+ ){0,2}(?:assistant|AI agent|language model)(?=[.,!]| (?:and|so)\b)/i,
  /\b(?:how (?:can|may) I|anything else I can) (?:help|assist) you\b/i,
];
/** The client removes reasoning in whole tags. These are what it leaves: stray tags, template tokens and bare thoughts. */
const REASONING = [
  /<\/?(?:think|thinking|thought|reasoning|analysis)>|<[|｜][^<>\n]*[|｜]>/i,
  /^\W*(?:thinking(?: process)?|thoughts?|reasoning|analysis)\W*:/i,
  /^(?:okay|ok|alright|hmm|so)\b[^\n]{0,40}\bthe user (?:wants|asked|is asking|said)\b/i,
  /\b(?:respond|reply|answer|write|act) as the user\b|\bthe user's next message\b/i,
];

/** A model may answer in the form in which it was shown the conversation. */
function unwrapped(reply: string): string {
  const text = reply.trim().replace(OWN_LABEL, '');
  const quoted = parseJson(text);
  return typeof quoted === 'string' ? quoted.trim() : text;
}

export function withoutStopMark(text: string): string {
  return text.replace(STOP_MARK, '').trim();
}

/** The message, or else a `fault` that completes "The reply …". */
export function readUserMessage({ message, cutOff }: ModelReply): UserMessage | { fault: string } {
  const { content } = message;
  const text = unwrapped(withoutStopMark(content));
  const isLast = content.search(STOP_MARK) >= 0;
  if (cutOff) return { fault: 'was cut off at a token limit' };
  if (REASONING.some((pattern) => pattern.test(text))) return { fault: 'held reasoning' };
  if (AS_AGENT.some((pattern) => pattern.test(text))) return { fault: 'spoke for the agent' };
  if (WORD.test(text)) return { text, isLast };
  return isLast ? { isLast } : { fault: text === '' ? 'was empty' : 'had no words' };
}
