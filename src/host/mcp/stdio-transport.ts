import { createInterface } from 'node:readline';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import { parseJson } from '../../core/json.js';
import type { Child } from '../process/child.js';

/**
 * MCP over a child that is already started. The SDK's own transport starts the process itself, with
 * variables of its choosing, and ends only that one process.
 */
export class ChildTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;

  constructor(private readonly child: Child) {}

  async start(): Promise<void> {
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      // Other lines are logs, such as the banner of `npm run`.
      const { data } = JSONRPCMessageSchema.safeParse(parseJson(line));
      if (data) this.onmessage?.(data);
    });
    void this.child.ended.then(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    this.child.end();
  }
}
