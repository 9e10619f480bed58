/** Milliseconds on screen, the same whether a script shows the toast or the next page does. */
export const SHORT_LIFE = 2000;

export const SIGNED_UP_LIFE = 2500;

/** A seller's messages, points, and a changed password. */
export const MEDIUM_LIFE = 3000;

const ERROR_LIFE = 3500;

/** The other outcomes of a sign-up, what says how to go on, and the back office's messages. */
export const LONG_LIFE = 5000;

/** For what must not be missed: the toast stays until the visitor does something else. */
export const UNTIL_NEXT_CLICK = 0;

/** For a toast that names no life of its own. */
export function usualLife(tone = 'success'): number {
  if (tone === 'success') return SHORT_LIFE;
  return tone === 'info' ? LONG_LIFE : ERROR_LIFE;
}
