import { randomUUID } from 'node:crypto';
import type { Knex } from 'knex';
import { moment, tally, words } from './columns';

const DUTY_FROM = '2027-01-01';

interface Buyer {
  country: string;
  companyName: string;
  companyNumber: string;
  companyTaxNumber?: string;
  companyVat: string;
}

interface IssuedRow {
  id: number;
  buyer: Buyer | string;
  created_at: number;
}

function isSlovakBusiness(buyer: Buyer): boolean {
  const { country, companyName, companyNumber, companyTaxNumber, companyVat } = buyer;
  return (
    country === 'sk' && Boolean(companyName || companyNumber || companyTaxNumber || companyVat)
  );
}

/** The owner may have handed these to a provider already, so they wait for a person's word. */
async function holdEarlierDocuments(db: Knex): Promise<void> {
  const rows = (await db('invoices')
    .where('issued_on', '>=', DUTY_FROM)
    .whereNot('tax_regime', 'none')
    .select('id', 'buyer', 'created_at')) as IssuedRow[];
  for (const { id, buyer, created_at } of rows) {
    if (!isSlovakBusiness(typeof buyer === 'string' ? (JSON.parse(buyer) as Buyer) : buyer))
      continue;
    await db('e_invoices').insert({
      invoice_id: id,
      state: 'earlier',
      idempotency_key: randomUUID(),
      queued_at: created_at,
    });
  }
}

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('e_invoices', (table) => {
    table.integer('invoice_id').primary().references('id').inTable('invoices');
    table.text('state').notNullable().index();
    words(table, 'tax_number');
    table.text('idempotency_key').notNullable();
    table.json('metadata');
    table.text('xml');
    tally(table, 'tries');
    words(table, 'fault');
    words(table, 'provider_id');
    moment(table, 'queued_at').notNullable();
    moment(table, 'settled_at');
  });
  await holdEarlierDocuments(db);
}
