import { marketOf } from '../../src/common/markets';
import { formatMoney, toMinor } from '../../src/common/money';
import { pageLanguage } from '../core/page';

type End = 'min' | 'max';

function drawThumb(thumb: HTMLInputElement): void {
  const language = pageLanguage();
  const price = formatMoney(toMinor(thumb.valueAsNumber), marketOf(language).currency, language);
  const share = (thumb.valueAsNumber - Number(thumb.min)) / (Number(thumb.max) - Number(thumb.min));
  thumb.ariaValueText = price;
  thumb.nextElementSibling?.replaceChildren(price);
  thumb.closest<HTMLElement>('.slider')?.style.setProperty(`--${thumb.dataset.end}`, String(share));
}

/** Keeps the slider's thumbs and the price fields in step, whichever of them was changed. */
export function followPrice(changed: HTMLInputElement): void {
  const end = (changed.dataset.end ?? changed.name) as End;
  const find = (selector: string): HTMLInputElement | null | undefined =>
    changed.closest('.filter-price')?.querySelector<HTMLInputElement>(selector);
  const thumb = find(`[data-end=${end}]`);
  const other = find(`[data-end]:not([data-end=${end}])`);
  const field = find(`[name=${end}]`);
  if (!thumb || !other || !field) return;

  if (changed === field) {
    thumb.value = field.value.replace(',', '.') || thumb[end];
  } else {
    const stopAt = end === 'min' ? Math.min : Math.max;
    thumb.valueAsNumber = stopAt(thumb.valueAsNumber, other.valueAsNumber);
    // A thumb at the end of the track limits nothing.
    field.value = thumb.value === thumb[end] ? '' : thumb.value;
  }
  drawThumb(thumb);
}
