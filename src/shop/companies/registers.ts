import type { CompanySearch, VatStatus } from '../../common/companies';
import type { Country } from '../../common/markets';
import type { VatProof } from '../../common/vat';
import { findInAres } from '../../providers/ares';
import { ServiceFailure } from '../../providers/http';
import { findInRpo } from '../../providers/rpo';
import { askVies } from '../../providers/vies';
import type { Shop } from '../shop';

export interface VatCheck {
  status: VatStatus;
  proof?: VatProof;
}

const VAT_NUMBER =
  /^(SK\d{10}|CZ\d{8,10}|(AT|BE|BG|CY|DE|DK|EE|EL|ES|FI|FR|HR|HU|IE|IT|LT|LU|LV|MT|NL|PL|PT|RO|SE|SI|XI)[0-9A-Z+*]{2,12})$/;

const REGISTERS = {
  sk: { setting: 'companies.rpo_url', find: findInRpo },
  cz: { setting: 'companies.ares_url', find: findInAres },
} as const;

function vatNumberIn(text: string): string | undefined {
  const compact = text.replace(/\s/g, '').toUpperCase();
  return VAT_NUMBER.test(compact) ? compact : undefined;
}

function noteOutage({ log }: Shop, error: unknown): { status: 'unavailable' } {
  if (!(error instanceof ServiceFailure)) throw error;
  log.warn(error.message);
  return { status: 'unavailable' };
}

/** Asks VIES, so never call it in a transaction. An outage is an answer, not an error. */
export async function checkVatNumber(shop: Shop, typed: string): Promise<VatCheck> {
  const vatNumber = vatNumberIn(typed);
  const baseUrl = shop.settings['companies.vies_url'];
  if (!vatNumber) return { status: 'malformed' };
  if (!baseUrl) return { status: 'unavailable' };
  try {
    const requester = vatNumberIn(shop.settings['company.vat_number']);
    const { isValid, name, requestId } = await askVies(baseUrl, vatNumber, requester);
    if (!isValid) return { status: 'invalid' };
    return { status: 'valid', proof: { vatNumber, name, requestId, checkedAt: shop.clock.now() } };
  } catch (error) {
    return noteOutage(shop, error);
  }
}

/** The check digit is not tested, because some real Slovak numbers fail it. */
export async function findCompany(
  shop: Shop,
  country: Country,
  typed: string,
): Promise<CompanySearch> {
  const digits = typed.replace(/\s/g, '');
  const { setting, find } = REGISTERS[country];
  if (!/^\d{6,8}$/.test(digits)) return { status: 'malformed' };
  if (!shop.settings[setting]) return { status: 'unavailable' };
  try {
    const company = await find(shop.settings[setting], digits.padStart(8, '0'));
    return company ? { status: 'found', company } : { status: 'unknown' };
  } catch (error) {
    return noteOutage(shop, error);
  }
}
