import type { Json, JsonObject } from '../core/json.js';
import { argumentsMatch } from '../match/arguments.js';
import type { Mock } from '../suite/suite.js';
import type { TrialRequest } from './host.js';

export type MockedAnswer = { result: Json } | { error: string };

function mocksFor(mocks: Record<string, Mock[]>, tool: string): Mock[] {
  return Object.hasOwn(mocks, tool) ? (mocks[tool] ?? []) : [];
}

/** The first mock whose `when` holds, the case's before the suite's. */
export async function mockedAnswer(
  { exam, settings }: Pick<TrialRequest, 'exam' | 'settings'>,
  tool: string,
  input: JsonObject,
): Promise<MockedAnswer | undefined> {
  for (const mock of [...mocksFor(exam.mocks, tool), ...mocksFor(settings.mocks, tool)]) {
    if (mock.when && !(await argumentsMatch(mock.when, input))) continue;
    if (mock.error !== undefined) return { error: mock.error };
    return { result: mock.result === undefined ? '' : mock.result };
  }
  return undefined;
}
