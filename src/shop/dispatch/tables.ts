import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { LabelSheet } from './packets';
import type { Handover, LastParcelState, Packet } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    handovers: Table<Handover, 'id'>;
    label_sheets: Table<LabelSheet & { created_at: Instant }, 'id'>;
    packets: Table<
      Packet,
      'id' | 'position' | 'parcel_count' | 'request_key' | 'carrier_id' | 'barcode' | 'cause'
    >;
    parcel_states: Table<LastParcelState, 'text'>;
  }
}
