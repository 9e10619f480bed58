/** A product with variants. The first view has no room for more than fetching the rest when due. */
import { readStored } from '../core/browser-storage';

const LINKS = '[data-pick],.variants .pager a';

export default function startVariants(root: HTMLElement): void {
  const addressOf = (): string => location.pathname + location.search;
  let switching: Promise<(address: string) => unknown> | undefined;
  const prepare = (): NonNullable<typeof switching> =>
    (switching ??= import('./switch-variant').then(
      (module) => module.createSwitch(root),
      () => (address: string) => location.assign(address),
    ));

  for (const type of ['pointerover', 'focusin', 'input']) {
    root.addEventListener(type, ({ target }) => {
      if ((target as Element).closest(`${LINKS},.variant-layout`)) void prepare();
    });
  }
  root.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>(LINKS);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // Safari does not focus a link that is clicked.
    link.focus();
    void prepare().then((show) => show(link.href));
  });
  // After a reload, the earlier steps of the history still belong to this document.
  root.dataset.address = addressOf();
  addEventListener('popstate', () => {
    if (root.dataset.address !== addressOf()) void prepare().then((show) => show(addressOf()));
  });
  const isLayoutChosen = root.querySelector('.variant-layout :checked:not([checked])');
  if (isLayoutChosen ?? readStored('product.layouts', null)) void prepare();
}
