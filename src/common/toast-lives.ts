/** Milliseconds on screen, the same whether a script shows the toast or the next page does. */
export const SHORT_LIFE = 2000;

/** A seller's messages, points, and a changed password. */
export const MEDIUM_LIFE = 3000;

/** Whatever needs time to be read, such as an error or the outcome of a payment. */
export const LONG_LIFE = 5000;
