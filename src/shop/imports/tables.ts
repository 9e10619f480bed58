import type { Table } from '../../platform/database';
import type { Upload } from './uploads';

declare module 'knex/types/tables' {
  interface Tables {
    uploads: Table<Upload, 'id' | 'name' | 'round' | 'attempts' | 'refused_parts'>;
    picture_imports: Table<{
      product_id: number;
      addresses: string;
      texts: string | null;
      error: string | null;
    }>;
  }
}
