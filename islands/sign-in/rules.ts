/** The browser's first look at what was typed. The server decides. */
import { SHORTEST_PASSWORD } from '../../src/common/security';

export function looksLikeEmail(text: string): boolean {
  return /^[^\s@]+@[^\s@]+\.[^\s@.]{2,}$/.test(text.trim());
}

/** Slovak and Czech numbers must be in a mobile range; of others only the length is known here. */
export function looksLikeMobile(text: string): boolean {
  const number = text.replace(/[\s()./-]/g, '').replace(/^00/, '+');
  const isLocal = /^(((\+?421)?0?9)|((\+?420)?[67]))\d{8}$/.test(number);
  return isLocal || /^\+(?!42[01])\d{8,15}$/.test(number);
}

export const STRENGTHS = ['weak', 'medium', 'strong'] as const;

/** Length counts for more than variety, and a few characters repeated count for little. */
export function strengthOf(password: string): (typeof STRENGTHS)[number] {
  if (password.length < SHORTEST_PASSWORD || new Set(password).size < 5) return 'weak';
  const kinds = [/\p{Ll}/u, /\p{Lu}/u, /\d/, /[^\p{L}\d]/u].filter((kind) => kind.test(password));
  const score = password.length + 3 * kinds.length;
  if (score >= 21) return 'strong';
  return score >= 14 ? 'medium' : 'weak';
}
