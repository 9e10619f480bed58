import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Thousandths } from '../../common/quantities';
import type { Table } from '../../platform/database';
import type { Attachment, GuideRow, GuideText } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    guides: Table<GuideRow, 'id' | 'revision'>;
    guide_texts: Table<GuideText & { guide_id: number; language: Language }, 'short' | 'body'>;
    guide_slugs: Table<{ slug: string; guide_id: number }>;
    guide_materials: Table<
      { guide_id: number; product_id: number; quantity: Thousandths; position: number },
      'position'
    >;
    guide_attribute_values: Table<{ guide_id: number; value_id: number }>;
    attachments: Table<
      Omit<Attachment, 'fileName'> & {
        file_name: string;
        storage_key: string;
        created_at: Instant;
      },
      'id'
    >;
    guide_attachments: Table<
      { guide_id: number; attachment_id: number; position: number },
      'position'
    >;
    unlocks: Table<
      {
        id: number;
        account_id: number;
        guide_id: number | null;
        attachment_id: number | null;
        source: string;
        created_at: Instant;
      },
      'id'
    >;
  }
}
