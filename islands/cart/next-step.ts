/**
 * For a step that has nothing left to save: goes by its `NextStep` link, which the browser may have
 * fetched already, and not by a post and a redirect. With a choice missing the link is closed.
 */
export function followNextStep(event: Event): void {
  const link = document.querySelector<HTMLAnchorElement>('[data-next-step=open]');
  const button = document.getElementById('continue');
  if (!link || !button || event.defaultPrevented) return;
  event.preventDefault();
  button.ariaBusy = 'true';
  addEventListener('pagehide', () => (button.ariaBusy = null));
  location.assign(link.href);
}
