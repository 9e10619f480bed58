import { COMPANY } from '../../common/delivery';
import type { Country } from '../../common/markets';

export interface BalikobotService {
  /** The carrier's name in Balíkobot's addresses. */
  carrier: string;
  /** The carrier's `service_type` for each country of delivery. */
  types: Partial<Record<Country, string>>;
}

/** By delivery company. */
export const BALIKOBOT_SERVICES: Record<number, BalikobotService> = {
  [COMPANY.dpd]: { carrier: 'dpd', types: { sk: '2', cz: '1' } },
  [COMPANY.dpdPoint]: { carrier: 'dpd', types: { sk: '3', cz: '3' } },
  [COMPANY.sps]: { carrier: 'sps', types: { sk: '1', cz: '4' } },
  [COMPANY.spsPoint]: { carrier: 'sps', types: { sk: '1' } },
  [COMPANY.ppl]: { carrier: 'ppl', types: { cz: '4' } },
  [COMPANY.pplPoint]: { carrier: 'ppl', types: { cz: '46' } },
  [COMPANY.czechPost]: { carrier: 'ceskaposta', types: { cz: 'DR' } },
  [COMPANY.balikovna]: { carrier: 'balikovna', types: { cz: 'NB' } },
};
