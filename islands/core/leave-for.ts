/** Goes to another page. It resolves only if the visitor comes back, so a button stays busy. */
export function leaveFor(url: string): Promise<void> {
  location.assign(url);
  return new Promise((resolve) => addEventListener('pageshow', () => resolve(), { once: true }));
}
