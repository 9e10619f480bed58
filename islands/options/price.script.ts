/** Adds what the chosen options cost to the price on a product's page. */
import { formatMoney, sum } from '../../src/common/money';
import { AMOUNT_MARK, type FieldSurcharge, type PriceFigure } from '../../src/common/option-prices';
import { pageDefaults, pageLanguage } from '../core/page';

/** These hold for the bare product only. */
const OF_BARE_PRICE = '.product-price :is(.badge.accent, .unit-price)';

function showPrice(root: HTMLElement): void {
  const surcharges = JSON.parse(root.dataset.surcharges ?? '') as FieldSurcharge[];
  const chosen = surcharges.filter(({ field, choice }) => {
    const value = root.querySelector<HTMLInputElement>(`[name=${field}]`)?.value.trim();
    return choice ? value === choice : Boolean(value);
  });
  for (const element of root.querySelectorAll<HTMLElement>('[data-figure]')) {
    const { amount, isNet, text } = JSON.parse(element.dataset.figure ?? '') as PriceFigure;
    const added = sum(chosen.map(({ surcharge, net = surcharge }) => (isNet ? net : surcharge)));
    const price = formatMoney(amount + added, pageDefaults().currency.code, pageLanguage());
    const shown = text.replace(AMOUNT_MARK, price);
    // A screen reader would repeat even the same text at every letter typed.
    if (element.textContent !== shown) element.textContent = shown;
  }
  for (const note of root.querySelectorAll<HTMLElement>(OF_BARE_PRICE))
    note.hidden = chosen.length > 0;
}

export default function startPrice(root: HTMLElement): void {
  root.addEventListener('input', () => showPrice(root));
  // After Back a browser fills the fields in again, and tells nobody.
  addEventListener('pageshow', () => showPrice(root));
  showPrice(root);
}
