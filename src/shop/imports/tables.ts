import type { Table } from '../../platform/database';
import type { Upload } from './uploads';
import type { WritingSource } from './writing-homes';

type Written = 'digest' | 'html' | 'cover' | 'pictures';

declare module 'knex/types/tables' {
  interface Tables {
    uploads: Table<Upload, 'id' | 'name' | 'round' | 'attempts' | 'refused_parts'>;
    guide_sources: Table<WritingSource & { guide_id: number }, Written>;
    page_sources: Table<WritingSource & { page_id: number }, Written>;
    picture_imports: Table<{
      product_id: number;
      addresses: string;
      texts: string | null;
      error: string | null;
    }>;
  }
}
