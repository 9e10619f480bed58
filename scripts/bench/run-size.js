/** A short run checks every answer as a full one does, but its figures mean nothing. */
export const IS_SHORT = process.argv.includes('--short');

/** A size or a count, in a full run and in a short one. */
export function sized(full, short) {
  return IS_SHORT ? short : full;
}
