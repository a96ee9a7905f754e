import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInputs } from '../../src/action/inputs.js';
import { InputError } from '../../src/core/errors.js';
import { fitBytes } from '../../src/github/client.js';
import { readEvent } from '../../src/github/event.js';
import { earlierReleases } from '../../src/github/releases.js';
import { scratchFolder } from '../support/repository.js';

const RUNS = { seed: 14, numRuns: 300 };
const SHA = 'a1'.repeat(20);

test('the previous release is the highest stable one below, in the same series', () => {
  const version = fc.tuple(fc.nat(11), fc.nat(11), fc.nat(11));
  const rank = ([major, minor, patch]: [number, number, number]) => major * 1e4 + minor * 100 + patch;
  fc.assert(
    fc.property(
      fc.constantFrom('', 'v', 'api@', 'web/v'),
      version,
      fc.array(version),
      (series, own, others) => {
        const tagOf = (numbers: number[]) => series + numbers.join('.');
        const tags = others.flatMap((other) => [
          `${tagOf(other)}-rc.1`,
          tagOf(other),
          `docs-${other.join('.')}`,
        ]);
        const [expected] = others
          .filter((other) => rank(other) < rank(own))
          .sort((a, b) => rank(b) - rank(a));
        expect(earlierReleases(tagOf(own), ['latest', ...tags])[0]).toBe(expected && tagOf(expected));
      },
    ),
    RUNS,
  );
});

test("a payload gives a head commit or a clear error, and another's repository is a fork", async () => {
  const path = join(scratchFolder(), 'event.json');
  const junk = fc.jsonValue({ maxDepth: 1 });
  const sha = fc.oneof(fc.constant(SHA), junk);
  const name = fc.oneof(fc.constantFrom('acme/shop', 'ACME/Shop', 'other/shop'), junk);
  const events = fc.constantFrom('pull_request', 'pull_request_target', 'workflow_run');
  const property = fc.asyncProperty(events, sha, name, junk, async (event, sha, full_name, rest) => {
    const payload = {
      repository: rest,
      pull_request: { head: { sha, repo: { full_name } }, base: rest, number: rest },
      workflow_run: { head_sha: sha, head_repository: { full_name }, event: rest },
    };
    writeFileSync(path, JSON.stringify(payload));
    const read = readEvent({
      GITHUB_EVENT_NAME: event,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_EVENT_PATH: path,
    });
    if (sha !== SHA) return void (await expect(read).rejects.toThrow(InputError));
    const isOwn = full_name === 'acme/shop' || full_name === 'ACME/Shop';
    expect(await read).toMatchObject({ headSha: SHA, isFork: !isOwn });
  });
  await fc.assert(property, { ...RUNS, numRuns: 150 });
});

test("the action's inputs are read within their ranges, or refused", () => {
  const input = fc.constantFrom('ALL', 'CONCURRENCY', 'NAME', 'SHARD', 'MERGE', 'BASE-URL');
  const value = fc.string({ unit: fc.constantFrom(...'019/.- \n', 'TRUE', 'http://'), maxLength: 4 });
  fc.assert(
    fc.property(input, value, (name, written) => {
      let inputs: ReturnType<typeof readInputs>;
      try {
        inputs = readInputs({ [`INPUT_${name}`]: written });
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const { concurrency = 1, shard = { index: 1, count: 1 } } = inputs;
      for (const whole of [concurrency, shard.index, shard.count - shard.index + 1])
        expect(String(whole)).toMatch(/^[1-9]\d*$/);
      for (const line of [inputs.name, ...inputs.merge]) expect(line).toMatch(/^\S(.*\S)?$/);
    }),
    RUNS,
  );
});

test('text is cut to its bytes between characters', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 3, max: 30 }), (text, bytes) => {
      const fitted = fitBytes(text, bytes);
      expect(Buffer.byteLength(fitted)).toBeLessThanOrEqual(bytes);
      expect(Buffer.from(fitted).toString()).toBe(fitted);
      expect(text.startsWith(fitted.replace(/…$/, ''))).toBe(true);
    }),
    RUNS,
  );
});
