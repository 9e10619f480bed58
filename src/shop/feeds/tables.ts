import type { Table } from '../../platform/database';
import type { CarrierCode } from './carriers';
import type { MappingRow } from './categories';
import type { OmissionRow } from './omissions';
import type { FeedState } from './states';

declare module 'knex/types/tables' {
  interface Tables {
    feeds: Table<
      FeedState,
      'published' | 'builds' | 'stamp' | 'checksum' | 'item_count' | 'omitted_count'
    >;
    feed_omissions: Table<OmissionRow & { feed: string }>;
    feed_categories: Table<MappingRow>;
    feed_carriers: Table<CarrierCode, 'code'>;
  }
}
