import type { Report } from '../../src/schema/report.js';

/** The real model that the environment names. With none, the test fails: a skip would read as a pass. */
export function liveModel() {
  const { OPENAI_BASE_URL, OPENAI_API_KEY, STEPGATE_LIVE_MODEL } = process.env;
  if (STEPGATE_LIVE_MODEL && (OPENAI_BASE_URL || OPENAI_API_KEY)) return STEPGATE_LIVE_MODEL;
  throw new Error(
    'The live tests call a real model. Set STEPGATE_LIVE_MODEL to its name, and OPENAI_API_KEY, OPENAI_BASE_URL or both.',
  );
}

/** A variable that one test needs. */
export function required(name: string, meaning: string) {
  const value = process.env[name];
  if (!value) throw new Error(`Set ${name} to ${meaning}.`);
  return value;
}

export const casesOf = (report: Report) => report.targets.flatMap((target) => target.cases);
