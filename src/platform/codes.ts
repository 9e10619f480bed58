import { randomInt } from 'node:crypto';

/** Without the letters and digits that are mistaken for each other. */
const SIGNS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

/** Nearly five bits for each sign. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => SIGNS.charAt(randomInt(SIGNS.length))).join('');
}
