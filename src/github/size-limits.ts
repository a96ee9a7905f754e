// GitHub documents most of these in characters but counts some in bytes, so all are kept in bytes.

export const MAX_COMMENT_BYTES = 65_535;
export const MAX_CHECK_SUMMARY_BYTES = 65_535;
export const MAX_JOB_SUMMARY_BYTES = 1_048_576;
export const MAX_TITLE_BYTES = 255;
export const MAX_ANNOTATION_BYTES = 64_000;
export const MAX_STATUS_CHARACTERS = 140;
export const ANNOTATIONS_PER_REQUEST = 50;

/** Cuts between characters, and marks the cut. */
export function fitBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength('…')));
  return `${text.slice(0, read)}…`;
}
