import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { isMonth } from '../../common/accounting';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { OperatorError } from '../../common/refusal';
import { writeCsvTable } from '../../formats/tables';
import { translator } from '../../platform/translations';
import { exportCustomers } from '../../shop/customers';
import { exportOrders } from '../../shop/orders';
import { listWaitingDocuments } from '../../shop/invoices';
import { monthFile } from '../../shop/accounting';
import { exportProducts } from '../../shop/imports';
import { exportSubscribers } from '../../shop/newsletter';
import type { Shop } from '../../shop/shop';
import { withShop } from '../platform';

const EVERYTHING = { search: '', filters: {} };

export const exportCommand = new Command('export').description("write out the shop's data");

function addCsvCommand(
  name: string,
  what: string,
  csv: (shop: Shop) => AsyncIterable<string>,
): void {
  exportCommand
    .command(name)
    .description(`write ${what} as CSV to standard output`)
    .action(async () => {
      try {
        await withShop((shop) => pipeline(csv(shop), process.stdout, { end: false }));
      } catch (error) {
        // A reader such as `head` may stop listening once it has enough.
        if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
      }
    });
}

addCsvCommand('products', 'all products', exportProducts);
addCsvCommand('orders', 'all orders', async function* (shop) {
  yield* writeCsvTable(await exportOrders(shop, EVERYTHING, translator(DEFAULT_LANGUAGE)));
});
addCsvCommand('customers', 'all customers', async function* (shop) {
  yield* writeCsvTable(await exportCustomers(shop, EVERYTHING));
});
addCsvCommand('subscribers', "the newsletter's subscribers", exportSubscribers);

exportCommand
  .command('openapi')
  .description('write the OpenAPI document of the JSON calls to standard output')
  .action(async () => {
    const { describeApi } = await import('../../web/api/document');
    console.log(JSON.stringify(describeApi(), null, 2));
  });

/** A failure leaves no half of a file, and an older file of that name as it was. */
async function saveWhole(file: string, content: AsyncIterable<string | Uint8Array>): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(content, createWriteStream(draft, { mode: 0o600 }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new OperatorError(`Cannot write ${file} (${code}).`) : error;
  }
}

exportCommand
  .command('accounting')
  .description("write a month's documents, summaries and PDFs as a zip")
  .argument('<month>', 'such as 2026-03')
  .argument('<file>', 'the zip to write')
  .action(async (month: string, file: string) => {
    if (!isMonth(month)) throw new OperatorError(`"${month}" is not a month. Write it as YYYY-MM.`);
    await withShop(async (shop) => {
      await saveWhole(file, (await monthFile(shop, month, 'all', DEFAULT_LANGUAGE)).content);
      const { rateDays, details } = await listWaitingDocuments(shop);
      if (details.length > 0) {
        console.error(`Documents that wait for the settings ${details.join(', ')} are left out.`);
      }
      if (rateDays.length > 0) {
        console.error(`Documents that wait for the rate of ${rateDays.join(', ')} are left out.`);
      }
    });
    console.log(`Wrote ${file}`);
  });
