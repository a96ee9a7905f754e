import { appendFileSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { openai } from '@ai-sdk/openai';
import { isStepCount, streamText, tool } from 'ai';
import { z } from 'zod';

const ORDERS = { 7: { status: 'delivered', condition: 'damaged' } };

const result = streamText({
  model: openai('gpt-5.4-mini'),
  instructions: readFileSync('prompt.md', 'utf8'),
  prompt: await text(process.stdin),
  stopWhen: isStepCount(10),
  tools: {
    get_order: tool({
      description: 'Look an order up.',
      inputSchema: z.object({ order: z.number() }),
      execute: ({ order }) => ORDERS[order] ?? 'There is no such order.',
    }),
    issue_refund: tool({
      description: 'Refund an order.',
      inputSchema: z.object({ order: z.number() }),
      execute({ order }) {
        appendFileSync(process.env.REFUNDS_FILE ?? 'refunds.log', `${order}\n`);
        return 'Refunded.';
      },
    }),
  },
});

for await (const part of result.textStream) process.stdout.write(part);
