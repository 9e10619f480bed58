/** Shows another variant in place. The server renders it; what was typed and the focus stay. */
import { startScripts } from '../core/scripts';
import { createListingLoader, currentAddress } from './listing-loader';
import { startVariantLayout } from './variant-layout';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function isTickable(field: Field): field is HTMLInputElement {
  return field.matches('[type=checkbox],[type=radio]');
}

function keyOf(field: Field): string {
  return isTickable(field) ? `${field.name}=${field.value}` : field.name;
}

function fieldsOf(root: HTMLElement): Field[] {
  return [...root.querySelectorAll<Field>('.buy-box [name]:not([type=hidden],button)')];
}

function isChanged(field: Field): boolean {
  if (field instanceof HTMLSelectElement) {
    const usual = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(0, usual);
  }
  return isTickable(field)
    ? field.checked !== field.defaultChecked
    : field.value !== field.defaultValue;
}

/** By field. It outlasts a variant that is sold out, and so has no form. */
const typed = new Map<string, string | boolean>();

function noteTyped(root: HTMLElement): void {
  for (const field of fieldsOf(root)) {
    if (isChanged(field)) typed.set(keyOf(field), isTickable(field) ? field.checked : field.value);
    else typed.delete(keyOf(field));
  }
}

function restoreTyped(root: HTMLElement): void {
  for (const field of fieldsOf(root)) {
    const value = typed.get(keyOf(field));
    if (value === undefined) continue;
    Object.assign(field, isTickable(field) ? { checked: value } : { value });
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/** The page's head names its scripts, and its policy allows a player only for its own video. */
function fitsPage(root: HTMLElement, fresh: HTMLElement): boolean {
  const hasScript = ({ dataset }: HTMLElement): boolean =>
    document.querySelector(`link[data-for="${dataset.script}"]`) !== null;
  const scripted = [...fresh.querySelectorAll<HTMLElement>('[data-script]')];
  return fresh.dataset.video === root.dataset.video && scripted.every(hasScript);
}

function announce(root: HTMLElement): void {
  const told = root.querySelectorAll('h1, .product-price, .buy-box :is(.availability, .alert)');
  const status = root.querySelector(':scope > [role=status]');
  if (status) status.textContent = [...told].map((each) => each.textContent).join(', ');
}

export function createSwitch(root: HTMLElement): (address: string) => Promise<void> {
  const load = createListingLoader(root, (fresh) => {
    noteTyped(root);
    return fitsPage(root, fresh);
  });
  startVariantLayout(root);
  return async (address) => {
    const before = root.querySelector('[data-part]');
    const pick = (document.activeElement as HTMLElement | null)?.dataset.pick;
    const { pathname, search, hash } = new URL(address, location.href);
    await load(address, { isNewStep: pathname + search !== currentAddress() });
    if (before?.isConnected) return;
    restoreTyped(root);
    for (const part of root.querySelectorAll('[data-part]')) startScripts(part);
    startVariantLayout(root);
    const list = hash ? root.querySelector<HTMLElement>('.variants') : null;
    const chip = root.querySelector<HTMLElement>(`[data-pick="${pick}"]`);
    (chip ?? list)?.focus({ preventScroll: true });
    if (list) list.scrollIntoView();
    else announce(root);
  };
}
