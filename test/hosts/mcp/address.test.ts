import { expect, test } from 'vitest';
import { serverAddress } from '../../../src/hosts/mcp/http-transport.js';

test.each(['http://127.0.0.1/mcp', 'http://127.0.0.1:{port}/mcp'])("%s gets the trial's port", (written) => {
  expect(serverAddress(written, 4321).href).toBe('http://127.0.0.1:4321/mcp');
});

test.each([
  ['http://server.invalid/mcp', 'not an http address on this machine'],
  ['http://127.0.0.1@server.invalid/mcp', 'not an http address on this machine'],
  ['http://127.0.0.1:3000/mcp', 'fixed port'],
])('%s is refused', (written, message) => {
  expect(() => serverAddress(written, 4321)).toThrow(message);
});
