/** More letters than this do not fit one line of a phone's header at the full size. */
const SHORT_NAME = 10;

export function brandClass(name: string): string {
  return name.length > SHORT_NAME ? 'brand long' : 'brand';
}
