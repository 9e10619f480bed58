import { chunk } from '../../common/lists';
import { type VoucherRecord, openVouchers } from '../../formats/vouchers';
import type { ImportCounts, ImportKind } from './types';
import { type Voucher, findVoucherByCode, saveVoucher } from '../promotions';
import { type Shop, transact } from '../shop';

const BATCH_SIZE = 200;

function isUnchanged(stored: Voucher, { code, ...fields }: VoucherRecord): boolean {
  return Object.entries(fields).every(
    ([name, value]) => value === undefined || stored[name as keyof Voucher] === value,
  );
}

async function writeBatch(
  shop: Shop,
  records: VoucherRecord[],
  isDryRun = false,
): Promise<Partial<ImportCounts>> {
  const counts = { created: 0, updated: 0, unchanged: 0 };
  for (const record of records) {
    const stored = await findVoucherByCode(shop, record.code);
    if (stored && isUnchanged(stored, record)) {
      counts.unchanged += 1;
      continue;
    }
    counts[stored ? 'updated' : 'created'] += 1;
    const given = Object.fromEntries(
      Object.entries(record).filter(([, value]) => value !== undefined),
    );
    if (!isDryRun) await saveVoucher(shop, { ...(given as VoucherRecord), id: stored?.id });
  }
  return counts;
}

export const voucherImport: ImportKind = (shop, source, options) => {
  const read = openVouchers(source);
  if (!read) return undefined;
  return {
    kind: 'vouchers',
    format: 'csv',
    async check(findings) {
      const records = await read(findings);
      return {
        total: records.length,
        async *apply() {
          for (const batch of chunk(records, BATCH_SIZE)) {
            yield await transact(shop, (shop) => writeBatch(shop, batch, options.dryRun));
          }
        },
      };
    },
  };
};
