import { z } from 'zod';
import { suiteSchema } from '../src/formats/stepgate/schema.js';
import { REGISTRY } from '../src/registry.js';
import { reportSchema } from '../src/schema/report.js';
import { configSchema } from '../src/suite/schema/config.js';

/** Text by path. Draft 7 is the one that every editor reads. */
export function generateSchemas(): Record<string, string> {
  const schemas = { config: configSchema(REGISTRY), suite: suiteSchema(REGISTRY), report: reportSchema };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      `schemas/${name}.json`,
      `${JSON.stringify(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }), null, 2)}\n`,
    ]),
  );
}
