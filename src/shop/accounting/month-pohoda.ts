import type { VatClass } from '../../common/vat';
import { type PohodaEntry, type PohodaRate, writePohoda } from '../../formats/accounting';
import { readDocuments } from './month-documents';
import type { Invoice } from '../invoices';
import { vatRateOf } from '../pricing';
import type { Settings } from '../settings';
import { describeInvoice } from './describe-invoice';
import type { MonthBooks } from './month-tables';

/** Where two classes share a percentage, the later name holds. */
const RATE_NAMES: [VatClass, PohodaRate][] = [
  ['lower', 'third'],
  ['reduced', 'low'],
  ['standard', 'high'],
];

function rateNamesOf(settings: Settings, invoice: Invoice): Map<number, PohodaRate> {
  const { tax_country: country, supplied_on: day } = invoice;
  return new Map(
    RATE_NAMES.map(([vatClass, name]) => [vatRateOf(settings, vatClass, country, day), name]),
  );
}

async function* readEntries({ shop, documentIds }: MonthBooks): AsyncGenerator<PohodaEntry[]> {
  for await (const batch of readDocuments(shop, documentIds)) {
    yield batch.map(({ invoice }) => ({
      document: describeInvoice(invoice),
      rateNames: rateNamesOf(shop.settings, invoice),
    }));
  }
}

export function writeMonthPohoda(books: MonthBooks): AsyncGenerator<Buffer> {
  const companyNumber = books.shop.settings['company.number'].replace(/\s/g, '');
  return writePohoda({ id: `jarmok-${books.month}`, companyNumber }, readEntries(books));
}
