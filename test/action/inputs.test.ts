import { expect, test } from 'vitest';
import { readInputs } from '../../src/action/inputs.js';
import { readJob } from '../../src/action/job.js';
import { ACTION } from '../support/runner.js';

test("action.yml's defaults are those of an empty input", () => {
  const declared = Object.entries<any>(ACTION.inputs).filter(([name]) => name !== 'github-token');
  const env = Object.fromEntries(
    declared.map(([name, input]) => [`INPUT_${name.toUpperCase()}`, input.default]),
  );
  expect(readInputs(env)).toEqual(readInputs({}));
});

test('the endpoint falls back to the environment', () => {
  const env = { OPENAI_API_KEY: 'ambient\n', OPENAI_BASE_URL: 'http://127.0.0.1/v1', 'INPUT_API-KEY': '' };
  expect(readInputs(env).endpoint).toEqual({ apiKey: 'ambient', baseUrl: 'http://127.0.0.1/v1' });
  expect(readInputs({ ...env, 'INPUT_API-KEY': 'given' }).endpoint.apiKey).toBe('given');
});

test('every bad input is listed, and a bad URL is not quoted', () => {
  const env = { 'INPUT_BASE-URL': 'a-key', INPUT_CONCURRENCY: '1.5', INPUT_NAME: 'a\nb', INPUT_CACHE: 'no' };
  expect(() => readInputs(env)).toThrow(/`base-url`.*\n.*`concurrency` is "1.5".*\n.*`name`.*\n.*`cache`/);
  expect(() => readInputs(env)).not.toThrow(/a-key/);
});

test('each name has its own visible folder under RUNNER_TEMP', () => {
  const names = ['a-b', 'a/b', 'a b', 'A-B', '..', '.hidden', '支持'];
  const folders = names.map((name) => readJob({ RUNNER_TEMP: '/temp' }, name).reportDir);
  expect(new Set(folders).size).toBe(names.length);
  for (const folder of folders) expect(folder).toMatch(/^\/temp\/stepgate-report\/[\w-]+$/);
});
