import { describeMarketingData, forgetMarketingData } from '../../newsletter';
import type { DataPart } from './part';

/** By address, so that what was agreed to as a guest is found too. */
export const newsletterPart: DataPart = {
  name: 'newsletter',
  tables: [],
  read: (shop, { profile }) => describeMarketingData(shop, profile.email),
  erase: (shop, { profile }) => forgetMarketingData(shop, profile.email),
};
