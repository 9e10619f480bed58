import { readStored, store } from '../core/browser-storage';

const LAYOUTS_KEY = 'product.layouts';

/** Remembers grid or list for each product with variants. */
export function startVariantLayout(page: HTMLElement): void {
  const group = page.querySelector<HTMLElement>('.variant-layout');
  if (!group) return;
  const parentId = group.dataset.parent ?? '';
  const inputs = [...group.querySelectorAll('input')];
  const stored = (): Record<string, string | undefined> => readStored(LAYOUTS_KEY, {});
  const remember = (): void => {
    store(LAYOUTS_KEY, { ...stored(), [parentId]: inputs.find((input) => input.checked)?.value });
  };

  const remembered = inputs.find((input) => input.value === stored()[parentId]);
  const wasChosenEarly = inputs.some((input) => input.checked !== input.defaultChecked);
  if (wasChosenEarly) remember();
  else if (remembered) remembered.checked = true;
  group.addEventListener('input', remember);
}
