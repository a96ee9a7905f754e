/** Why an edit cannot be made safely, and what to do instead. It leaves one case alone, and stops no other. */
export class Refusal extends Error {}

export const BY_HAND = 'Edit the case by hand, or mark it with --known-failing WHY.';
