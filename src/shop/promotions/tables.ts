import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';
import type { GiftRow } from './gifts';
import type { ServiceRow } from './services';
import type { Voucher } from './vouchers';

declare module 'knex/types/tables' {
  interface Tables {
    gifts: Table<GiftRow, 'id' | 'active' | 'worth'>;
    gift_texts: Table<{ gift_id: number; language: Language; name: string }>;
    services: Table<ServiceRow, 'id' | 'active' | 'vat_class' | 'position'>;
    service_texts: Table<{ service_id: number; language: Language; name: string }>;
    vouchers: Table<Voucher, 'id' | 'value' | 'amount_from' | 'uses' | 'active' | 'note'>;
  }
}
