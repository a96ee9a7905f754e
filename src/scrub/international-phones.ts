import { digitsOf } from './checksums.js';
import type { Finding } from './finding.js';

const CANDIDATE = /(?<![A-Za-z\d+])\+[1-9](?:[ .()\u00a0-]{0,3}\d){6,17}/g;
const AMOUNT = /^\+\d+\.\d{1,2}$|^\+\d{1,3}\.\d{1,7}$|^\+\d{4}-\d\d-\d\d/;

export function mayHoldPhone(text: string): boolean {
  return text.includes('+') && text.search(CANDIDATE) >= 0;
}

/** Finds numbers written with `+`, of a length that their country uses. */
export async function loadPhoneFinder(): Promise<(text: string) => Finding[]> {
  const { isPossiblePhoneNumber } = await import('libphonenumber-js/min');
  // The candidate may run on into the next number of the sentence, so groups are dropped from its end.
  const numberIn = (candidate: string): string | undefined => {
    const ends = [...candidate.matchAll(/\d+/g)].map((group) => group.index + group[0].length).reverse();
    return ends
      .map((end) => candidate.slice(0, end))
      .find((number) => digitsOf(number).length >= 7 && isPossiblePhoneNumber(number));
  };
  return (text) =>
    [...text.matchAll(CANDIDATE)].flatMap(({ index: start, 0: candidate }) => {
      const number = AMOUNT.test(candidate) ? undefined : numberIn(candidate);
      return number ? { kind: 'phone', start, end: start + number.length } : [];
    });
}
