import type { Table } from '../../platform/database';
import type { SupplierTerms } from './terms';

declare module 'knex/types/tables' {
  interface Tables {
    supplier_terms: Table<SupplierTerms & { supplier: string }>;
  }
}
