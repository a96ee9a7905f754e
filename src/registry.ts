import { OPENAI_CHAT_PROVIDER, OPENAI_RESPONSES_PROVIDER } from './model/providers/openai/openai.js';

export const REGISTRY = { providers: [OPENAI_CHAT_PROVIDER, OPENAI_RESPONSES_PROVIDER] };
