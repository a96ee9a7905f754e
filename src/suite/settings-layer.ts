import type { WrittenSettings } from './schema/suite.js';
import type { WrittenFile } from './written-file.js';

/** Suite-level keys from one file, whose folder their paths start from. */
export interface SettingsLayer {
  file: WrittenFile;
  written: WrittenSettings;
}

/** Strongest first. */
export type Layers = readonly [SettingsLayer, ...SettingsLayer[]];

/** The first layer that sets a key, or else the first, which holds its default. */
export function layerOf(layers: Layers, key: keyof WrittenSettings): SettingsLayer {
  return layers.find(({ file }) => file.valueAt([key]) !== undefined) ?? layers[0];
}
