const LARGE_TEXT = 256 * 1024;

let mayTune = false;

/** For an entry that owns its process. A library user's heap is left as it is. */
export function allowHeapTuning(): void {
  mayTune = true;
}

/**
 * Parsing a large text makes far more garbage than data, and V8 would size the heap by that for the
 * rest of the run. A small run is left alone, because changing a flag discards V8's cached code.
 */
export function boundHeapBefore(text: string): void {
  if (!mayTune || text.length < LARGE_TEXT) return;
  mayTune = false;
  process.getBuiltinModule?.('node:v8').setFlagsFromString('--heap-growing-percent=10');
}
