import { readStored, store } from '../core/browser-storage';

const LAYOUTS_KEY = 'category.layouts';

/** Grid or list, remembered in the browser for each category. */
export function startLayoutSwitch(root: HTMLElement, categoryId: string): void {
  const buttons = root.querySelectorAll<HTMLButtonElement>('.layout-switch button');
  const storedLayouts = (): Record<string, unknown> => readStored(LAYOUTS_KEY, {});
  const show = (layout: string): void => {
    root.dataset.layout = layout;
    for (const button of buttons) button.ariaPressed = String(button.value === layout);
  };
  for (const button of buttons) {
    button.addEventListener('click', () => {
      show(button.value);
      store(LAYOUTS_KEY, { ...storedLayouts(), [categoryId]: button.value });
    });
  }
  show(storedLayouts()[categoryId] === 'list' ? 'list' : 'grid');
}
