import { appendFileSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import Anthropic from '@anthropic-ai/sdk';
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import { z } from 'zod';

const ORDERS = { 7: { status: 'delivered', condition: 'damaged' } };

const reply = await new Anthropic().beta.messages.toolRunner({
  model: 'claude-haiku-5-5',
  max_tokens: 1024,
  max_iterations: 10,
  system: readFileSync('prompt.md', 'utf8'),
  messages: [{ role: 'user', content: await text(process.stdin) }],
  tools: [
    betaZodTool({
      name: 'get_order',
      description: 'Look an order up.',
      inputSchema: z.object({ order: z.number() }),
      run: ({ order }) => JSON.stringify(ORDERS[order] ?? 'There is no such order.'),
    }),
    betaZodTool({
      name: 'issue_refund',
      description: 'Refund an order.',
      inputSchema: z.object({ order: z.number() }),
      run({ order }) {
        appendFileSync(process.env.REFUNDS_FILE ?? 'refunds.log', `${order}\n`);
        return 'Refunded.';
      },
    }),
  ],
});

for (const block of reply.content) if (block.type === 'text') console.log(block.text);
