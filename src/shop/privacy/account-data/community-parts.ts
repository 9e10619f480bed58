import { anonymiseBallots, listBallotsOf } from '../../community';
import { type DataPart, keptRows, ownRows } from './part';

export const communityParts: DataPart[] = [
  {
    name: 'ballots',
    tables: [],
    read: (shop, { profile }) => listBallotsOf(shop, profile.email),
    erase: (shop, { profile }) => anonymiseBallots(shop, profile.email),
  },
  ownRows('influencer_vouchers', ['voucher_id', 'rate', 'assigned_at']),
  // The grounds for the earnings, which are accounting records.
  keptRows('influencer_sales', ['voucher_id', 'rate', 'turnover', 'commission']),
];
