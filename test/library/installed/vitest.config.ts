import { defineConfig } from 'vitest/config';

// These need a setting of their own: scripts/check-packaging.sh and test/integration/act.test.ts make it.
export default defineConfig({
  test: { include: ['test/library/installed/*.check.ts'], testTimeout: 300_000 },
});
