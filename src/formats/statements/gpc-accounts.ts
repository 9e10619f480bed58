/** An account in an ABO file is six digits of prefix and ten of number, which some banks shuffle. */

const WEIGHTS = [10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2, 1];

/** Where each digit stands in the "internal" order, which Komerční banka writes. */
const INTERNAL_PLACES = [10, 11, 12, 13, 14, 15, 4, 5, 6, 7, 8, 3, 9, 1, 2, 0];

function unshuffle(digits: string): string {
  return INTERNAL_PLACES.map((place) => digits[place] ?? '0').join('');
}

function passesCheck(digits: string): boolean {
  const total = WEIGHTS.reduce((sum, weight, place) => sum + weight * Number(digits[place]), 0);
  return total % 11 === 0;
}

/** The check digits of the statement's own account show the order of all. */
export function isShuffled(ownAccount: string): boolean {
  return !passesCheck(ownAccount) && passesCheck(unshuffle(ownAccount));
}

/** `19-2000145399/0800`, or empty for zeros. */
export function writeAccount(written: string, bank: string, shuffled: boolean): string {
  const digits = shuffled ? unshuffle(written) : written;
  const [prefix, number] = [Number(digits.slice(0, 6)), Number(digits.slice(6))];
  if (!number) return '';
  const account = prefix ? `${prefix}-${number}` : String(number);
  return Number(bank) ? `${account}/${bank}` : account;
}
