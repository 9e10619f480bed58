const REFRESH_MS = 3000;

/** Keeps the console's counts and messages fresh. A failed try leaves what is there. */
export default function refreshMessages(root: HTMLElement): void {
  let shown = '';
  async function refresh(): Promise<void> {
    const response = await fetch(location.href, {
      headers: { 'X-Fragment': '1' },
      cache: 'no-store',
    });
    const html = await response.text();
    if (!response.ok || response.redirected || html === shown) return;
    if (!root.contains(document.activeElement)) root.innerHTML = shown = html;
  }
  setInterval(() => {
    if (!document.hidden) refresh().catch(() => undefined);
  }, REFRESH_MS);
}
