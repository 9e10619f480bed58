import type { CompanySearch, VatStatus } from '../../common/companies';
import { normalizeCompanyNumber, normalizeVatNumber } from '../../common/company-numbers';
import type { Country } from '../../common/markets';
import type { VatProof } from '../../common/vat';
import { findInAres } from '../../providers/ares';
import { ServiceFailure } from '../../providers/http';
import { findInRpo } from '../../providers/rpo';
import { findInRuz } from '../../providers/ruz';
import { askVies } from '../../providers/vies';
import type { Shop } from '../shop';

export interface VatCheck {
  status: VatStatus;
  proof?: VatProof;
}

const REGISTERS = {
  sk: { setting: 'companies.rpo_url', find: findInRpo },
  cz: { setting: 'companies.ares_url', find: findInAres },
} as const;

function noteOutage({ log }: Shop, error: unknown): { status: 'unavailable' } {
  if (!(error instanceof ServiceFailure)) throw error;
  log.warn(error.message);
  return { status: 'unavailable' };
}

/** Asks VIES, so never call it in a transaction. An outage is an answer, not an error. */
export async function checkVatNumber(shop: Shop, typed: string): Promise<VatCheck> {
  const vatNumber = normalizeVatNumber(typed);
  const baseUrl = shop.settings['companies.vies_url'];
  if (!vatNumber) return { status: 'malformed' };
  if (!baseUrl) return { status: 'unavailable' };
  try {
    const requester = normalizeVatNumber(shop.settings['company.vat_number']);
    const { isValid, name, requestId } = await askVies(baseUrl, vatNumber, requester);
    if (!isValid) return { status: 'invalid' };
    return { status: 'valid', proof: { vatNumber, name, requestId, checkedAt: shop.clock.now() } };
  } catch (error) {
    return noteOutage(shop, error);
  }
}

/** Of a Slovak IČO. An outage counts as not found. Switching RPO off switches this register off too. */
export async function findTaxNumber(shop: Shop, number: string): Promise<string | undefined> {
  const baseUrl = shop.settings['companies.ruz_url'];
  if (!number || !baseUrl || !shop.settings['companies.rpo_url']) return undefined;
  try {
    return await findInRuz(baseUrl, number);
  } catch (error) {
    noteOutage(shop, error);
    return undefined;
  }
}

/** The check digit is not tested, because some real Slovak numbers fail it. */
export async function findCompany(
  shop: Shop,
  country: Country,
  typed: string,
): Promise<CompanySearch> {
  const number = normalizeCompanyNumber(typed);
  const { setting, find } = REGISTERS[country];
  if (!number) return { status: 'malformed' };
  if (!shop.settings[setting]) return { status: 'unavailable' };
  try {
    const [company, taxNumber] = await Promise.all([
      find(shop.settings[setting], number),
      country === 'sk' ? findTaxNumber(shop, number) : undefined,
    ]);
    if (!company) return { status: 'unknown' };
    return { status: 'found', company: { ...company, ...(taxNumber && { taxNumber }) } };
  } catch (error) {
    return noteOutage(shop, error);
  }
}
