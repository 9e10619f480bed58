import type { Table } from '../../platform/database';
import type { EInvoice } from './e-invoices';
import type { ExchangeRate } from './exchange-rates';
import type { Invoice } from './types';
import type { DraftRow } from './waiting';

declare module 'knex/types/tables' {
  interface Tables {
    invoices: Table<
      Invoice & { sequence: number; number_format: string; digits: string },
      'id' | 'sequence' | 'number_format' | 'digits'
    >;
    invoice_drafts: Table<DraftRow, 'id'>;
    e_invoices: Table<EInvoice, 'tax_number' | 'tries' | 'fault' | 'provider_id'>;
    exchange_rates: Table<ExchangeRate>;
  }
}
