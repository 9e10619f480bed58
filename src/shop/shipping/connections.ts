import { CARRIERS, type KnownCarrier } from '../../providers/carriers';
import { type Settings, isSetUp } from '../settings';

/** The carrier that must be set up before shoppers get this company. A demo shop pretends it. */
export function awaitedCarrier(settings: Settings, company: number): KnownCarrier | undefined {
  if (settings['shop.demo']) return undefined;
  return CARRIERS.find((each) => each.connectedOnly?.includes(company) && !isSetUp(settings, each));
}

/** The carrier's companies that the owner has switched on. */
export function enabledCompanies(settings: Settings, carrier: KnownCarrier): number[] {
  return settings['shipping.companies']
    .filter(({ id, enabled }) => enabled && id in carrier.companies)
    .map(({ id }) => id);
}
