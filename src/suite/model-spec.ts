import type { ModelSpec } from './config.js';
import { modelDetails, type WrittenModel } from './schema/values.js';

export function toModelSpec(written: WrittenModel | undefined): ModelSpec | undefined {
  return typeof written === 'string' ? modelDetails.parse({ name: written }) : written;
}
