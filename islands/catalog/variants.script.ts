/** A product with variants. What changes the page in place is fetched once a choice is likely. */
import { startVariantLayout } from './variant-layout';

const CONTROLS = '[data-pick], .variants .pager a';

export default function startVariants(root: HTMLElement): void {
  let switching: Promise<((address: string) => Promise<void>) | undefined> | undefined;
  const prepare = (): NonNullable<typeof switching> =>
    (switching ??= import('./switch-variant').then(
      ({ createSwitch }) => createSwitch(root),
      () => undefined,
    ));
  const controlOf = ({ target }: Event): HTMLAnchorElement | null =>
    (target as Element).closest(CONTROLS);

  for (const type of ['pointerover', 'focusin'])
    root.addEventListener(type, (event) => void (controlOf(event) && prepare()));
  root.addEventListener('click', (event) => {
    const link = controlOf(event);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // Safari does not focus a link that is clicked.
    link.focus();
    void prepare().then((show) => (show ? show(link.href) : location.assign(link.href)));
  });
  // After a reload, the earlier steps of the history still belong to this document.
  root.dataset.address = location.pathname + location.search;
  addEventListener('popstate', () => {
    if (root.dataset.address === location.pathname + location.search) return;
    void prepare().then((show) => (show ? show(location.href) : location.reload()));
  });
  startVariantLayout(root);
}
