const MIB = 1024 * 1024;

/** Bounds on untrusted input, set well above real use. */
export const LIMITS = {
  fileBytes: 32 * MIB,
  nesting: 64,
  yamlAliases: 10_000,
  casesPerSuite: 50_000,
  stepsPerTrial: 1_000,
  hostOutputBytes: 64 * MIB,
} as const;
