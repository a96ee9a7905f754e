export function digitsOf(value: string): string {
  return value.replace(/\D/g, '');
}

function weightedSum(digits: string, weights: readonly number[]): number {
  return weights.reduce((sum, weight, index) => sum + weight * Number(digits[index]), 0);
}

export function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, index) => {
    const term = Number(digit) * (index % 2 === 0 ? 1 : 2);
    return total + (term > 9 ? term - 9 : term);
  }, 0);
  return sum % 10 === 0;
}

export function isIban(value: string): boolean {
  const compact = value.replace(/[ -]/g, '');
  let rest = 0;
  for (const character of compact.slice(4) + compact.slice(0, 4)) {
    const number = Number.parseInt(character, 36);
    rest = (rest * (number > 9 ? 100 : 10) + number) % 97;
  }
  return rest === 1;
}

export function isTaiwanId(value: string): boolean {
  const region = 'ABCDEFGHJKLMNPQRSTUVXYWZIO'.indexOf(value.charAt(0).toUpperCase()) + 10;
  return weightedSum(`${region}${value.slice(1)}`, [1, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1]) % 10 === 0;
}

export function isChinaId(value: string): boolean {
  const sum = weightedSum(value, [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]);
  return '10X98765432'[sum % 11] === value.charAt(17).toUpperCase();
}

/** The DNI, and the NIE, whose first letter stands for a digit. */
export function isSpainId(value: string): boolean {
  const number = digitsOf(value.replace(/^[XYZ]/, (letter) => String('XYZ'.indexOf(letter))));
  return 'TRWAGMYFPDXBNJZSQVHLCKE'[Number(number) % 23] === value.at(-1);
}

export function isBrazilId(value: string): boolean {
  const digits = digitsOf(value);
  return [9, 10].every((length) => {
    const weights = Array.from({ length }, (_, index) => length + 1 - index);
    return ((weightedSum(digits, weights) * 10) % 11) % 10 === Number(digits[length]);
  });
}
