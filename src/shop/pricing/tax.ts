import type { Day } from '../../common/dates';
import type { Country } from '../../common/markets';
import { type Minor, scale } from '../../common/money';
import type { TaxRegime, VatClass } from '../../common/vat';
import type { Settings } from '../settings';
import { vatRateOf } from './vat-rates';

export const HOME_COUNTRY: Country = 'sk';

export interface Tax {
  regime: TaxRegime;
  /** The country whose rates apply. */
  country: Country;
  day: Day;
}

export interface TaxedSale {
  deliveryCountry: Country;
  day: Day;
  /** A wholesale buyer whose foreign VAT number VIES has confirmed. */
  isConfirmedBusiness?: boolean;
}

export function taxOf(settings: Settings, sale: TaxedSale): Tax {
  const home = { country: HOME_COUNTRY, day: sale.day };
  if (!settings['vat.payer']) return { ...home, regime: 'none' };
  if (sale.deliveryCountry === HOME_COUNTRY) return { ...home, regime: 'domestic' };
  if (sale.isConfirmedBusiness) return { ...home, regime: 'exempt' };
  if (!settings['vat.oss']) return { ...home, regime: 'domestic' };
  return { regime: 'oss', country: sale.deliveryCountry, day: sale.day };
}

export function chargedVatRate(settings: Settings, tax: Tax, vatClass: VatClass): number {
  if (tax.regime === 'none' || tax.regime === 'exempt') return 0;
  return vatRateOf(settings, vatClass, tax.country, tax.day);
}

/** The list price, or for an exempt supply the list price less the VAT that it holds. */
export function chargedPrice(
  settings: Settings,
  tax: Tax,
  vatClass: VatClass,
  price: Minor,
): Minor {
  if (tax.regime !== 'exempt') return price;
  return price - vatWithin(price, vatRateOf(settings, vatClass, tax.country, tax.day));
}

/** SK-VAT § 26: the tax is rounded half up to the cent. */
export function vatWithin(gross: Minor, rate: number): Minor {
  return scale(gross, rate, 100 + rate);
}
