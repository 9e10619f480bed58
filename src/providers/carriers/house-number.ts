export interface StreetParts {
  street: string;
  /** Digits only; empty when the address has no number. */
  number: string;
  /** What follows the digits, such as `/12A`. */
  suffix: string;
}

/** The first number that is no ordinal, as the one in `Námestie 1. mája` is. */
const HOUSE_NUMBER = /(?<=^|[\s,.]|\p{L}{2})[1-9]\d*(?!\d|\.\s*\p{L})/u;

/** A village without streets numbers its houses under its own name. */
export function splitHouseNumber(line: string, town: string): StreetParts {
  const match = HOUSE_NUMBER.exec(line);
  if (!match) return { street: line.trim(), number: '', suffix: '' };
  const [number] = match;
  const street = line.slice(0, match.index).replace(/[\s,]+$/, '');
  return {
    street: street.trim() || town,
    number,
    suffix: line.slice(match.index + number.length).trim(),
  };
}
