import type { CSSProperties, ReactElement } from 'react';
import { marketOf } from '../../src/common/markets';
import { CURRENCIES, toMajor } from '../../src/common/money';
import type { PriceRange } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';

const ENDS = ['min', 'max'] as const;

/** Up to this span of prices in euros, the slider moves by ten cents. */
const FINE_SPAN = 2000;

interface PriceFilterProps {
  bounds: Required<PriceRange>;
  chosen: PriceRange | undefined;
}

function Slider({ bounds, chosen }: PriceFilterProps): ReactElement {
  const { t, money, language } = useLocale();
  const span = bounds.max - bounds.min;
  const isFine = marketOf(language).currency === 'EUR' && span <= FINE_SPAN;
  const amountAt = (end: keyof PriceRange): number =>
    Math.min(bounds.max, Math.max(bounds.min, chosen?.[end] ?? bounds[end]));
  const shares = ENDS.map((end) => [`--${end}`, (amountAt(end) - bounds.min) / span]);
  return (
    <div className="slider needs-js" style={Object.fromEntries(shares) as CSSProperties}>
      {ENDS.map((end) => (
        <span key={end} className={`slider-${end}`}>
          <input
            type="range"
            data-end={end}
            min={toMajor(bounds.min)}
            max={toMajor(bounds.max)}
            step={isFine ? 0.1 : 1}
            defaultValue={toMajor(amountAt(end))}
            aria-label={t(`catalog.filter.${end}`)}
            aria-valuetext={money(amountAt(end))}
          />
          <b aria-hidden="true">{money(amountAt(end))}</b>
        </span>
      ))}
    </div>
  );
}

/**
 * The two fields are what the form sends; the slider only writes into them.
 * They take text, since a browser's number field may turn `2,5` into 25.
 */
export function PriceFilter({ bounds, chosen }: PriceFilterProps): ReactElement {
  const { t, language } = useLocale();
  const { symbol } = CURRENCIES[marketOf(language).currency];
  return (
    <fieldset className="filter-price" data-part="price" data-typed="">
      <legend>{`${t('catalog.filter.price')} (${symbol})`}</legend>
      {bounds.max > bounds.min && <Slider bounds={bounds} chosen={chosen} />}
      {ENDS.map((end) => (
        <input
          key={end}
          name={end}
          inputMode="decimal"
          defaultValue={chosen?.[end] === undefined ? undefined : toMajor(chosen[end])}
          placeholder={String(toMajor(bounds[end]))}
          aria-label={t(`catalog.filter.${end}`)}
        />
      ))}
    </fieldset>
  );
}
