import { COMPANY } from '../../common/delivery';
import { type Shop, markChanged, transact } from '../shop';
import type { FeedSite } from './definitions';

/** Google takes a carrier's name, and needs no code. */
export const CARRIER_SITES = ['heureka_sk', 'heureka_cz', 'zbozi'] as const;
type CarrierSite = (typeof CARRIER_SITES)[number];

export interface CarrierCode {
  site: CarrierSite;
  company: number;
  /** Empty leaves the carrier out of the site's feed. */
  code: string;
}

const CZECH_CODES = {
  [COMPANY.courier]: 'GLS',
  [COMPANY.packeta]: 'ZASILKOVNA',
  [COMPANY.glsPoint]: 'GLS_PARCELSHOP',
  [COMPANY.packetaHome]: 'ZASILKOVNA_NA_ADRESU',
  [COMPANY.dpd]: 'DPD',
  [COMPANY.dpdPoint]: 'DPD_PICKUP',
  [COMPANY.ppl]: 'PPL',
  [COMPANY.pplPoint]: 'PPL_PARCELSHOP',
  [COMPANY.czechPost]: 'CESKA_POSTA',
  [COMPANY.balikovna]: 'BALIKOVNA_DEPOTAPI',
};

const USUAL_CODES: Record<CarrierSite, Record<number, string>> = {
  heureka_sk: {
    ...CZECH_CODES,
    [COMPANY.post]: 'SLOVENSKA_POSTA',
    [COMPANY.expressCourier]: 'SLOVENSKA_POSTA',
    [COMPANY.postOffice]: 'SLOVENSKA_POSTA_NAPOSTU_DEPOTAPI',
    [COMPANY.packeta]: 'PACKETA',
    [COMPANY.packetaHome]: 'PACKETA_DOMOV',
    [COMPANY.sps]: 'SPS',
    [COMPANY.spsPoint]: 'BALIKOVO',
  },
  heureka_cz: CZECH_CODES,
  zbozi: { ...CZECH_CODES, [COMPANY.balikovna]: 'CESKA_POSTA_BALIKOVNA' },
};

function usualCode(site: CarrierSite, company: number): string {
  return USUAL_CODES[site][company] ?? '';
}

/** For each site and each kind of delivery that is switched on. */
export async function listCarrierCodes({ db, settings }: Shop): Promise<CarrierCode[]> {
  const stored = await db('feed_carriers').select();
  const companies = settings['shipping.companies'].filter(({ enabled }) => enabled);
  return CARRIER_SITES.flatMap((site) =>
    companies.map(({ id: company }) => {
      const own = stored.find((row) => row.site === site && row.company === company);
      return { site, company, code: own?.code ?? usualCode(site, company) };
    }),
  );
}

export async function loadCarrierCodes(shop: Shop, site: FeedSite): Promise<Map<number, string>> {
  const codes = (await listCarrierCodes(shop)).filter((each) => each.site === site);
  return new Map(codes.map(({ company, code }) => [company, code]));
}

export async function saveCarrierCodes(shop: Shop, codes: CarrierCode[]): Promise<void> {
  await transact(shop, async (shop) => {
    for (const { site, company, code } of codes) {
      const table = shop.db('feed_carriers');
      if (code === usualCode(site, company)) await table.where({ site, company }).delete();
      else await table.insert({ site, company, code }).onConflict(['site', 'company']).merge();
    }
    await markChanged(shop, 'settings');
  });
}
