import { inUnits } from '../../../common/quantities';
import type { DataPart } from './part';

/** By address, so that those set as a guest are found too. */
export const watchdogParts: DataPart[] = [
  {
    name: 'watchdogs',
    tables: ['watchdogs'],
    read: async ({ db }, { profile }) =>
      db('watchdogs')
        .where({ email: profile.email })
        .select(
          'product_id',
          db.raw(`${inUnits('min_stock')} as min_stock`),
          'max_price',
          'created_at',
        ),
    async erase({ db }, { profile }) {
      await db('watchdogs').where({ email: profile.email }).delete();
    },
  },
];
