import { z } from 'zod';
import { described, optionalText, quantity, requiredText } from '../../common/fields';
import { say } from '../../common/phrases';
import { found, invalidFields } from '../../common/refusal';
import { STOCK_FEED, readRecord } from '../../shop/integrations';
import {
  COUNTS_IN_A_STEP,
  type CountFault,
  type StockedProduct,
  checkCounts,
  enterStock,
  listStockedByCode,
  writeCounts,
} from '../../shop/stock';
import type { StaffAction } from '../../shop/staff';
import { json } from '../core/reply';
import type { CallReply, Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiChange, apiRead } from './calls';
import { withFieldNames } from './field-names';
import { apiList } from './lists';

const LEVEL = '/api/admin/v1/stock/:code';
const MOST_COUNTS = 20_000;
const MOST_FAULTS_TOLD = 100;
const LARGEST = 1_000_000;

const stock = described(
  z.union([z.null(), quantity(0, LARGEST)], 'admin-integrations.stock.badLevel'),
  {
    description: 'What is free to sell; null stops tracking',
  },
);
const note = described(optionalText(), { description: 'By default the token’s name' });

const COUNTS = z.object({
  items: z.array(z.object({ code: requiredText(100), stock })).max(MOST_COUNTS),
  skip_invalid: z.boolean().optional().describe('Sets the others where some cannot be set'),
  note,
});

function noteOf(visit: Visit, given: string): string {
  return given || found(visit.token).name;
}

function refuseCounts(faults: CountFault[]): never {
  const told = faults.slice(0, MOST_FAULTS_TOLD);
  throw invalidFields(
    Object.fromEntries(told.map(({ index, field, phrase }) => [`items.${index}.${field}`, phrase])),
  );
}

async function answerLevel(visit: Visit): Promise<CallReply<`GET ${typeof LEVEL}`>> {
  return json(found(await readRecord(visit.shop, STOCK_FEED, visit.params.code)));
}

async function stockedInAddress(visit: Visit): Promise<StockedProduct> {
  const { code } = found(await readRecord(visit.shop, STOCK_FEED, visit.params.code));
  return found((await listStockedByCode(visit.shop, [code]))[0]);
}

function logLevel(levels: {
  before: StockedProduct;
  after: StockedProduct;
}): StaffAction | undefined {
  const { before, after } = levels;
  if (before.quantity === after.quantity) return undefined;
  return {
    action: 'admin-stock.log.changed',
    subject: after.name,
    detail: `stock: ${before.quantity ?? '–'} → ${after.quantity ?? '–'}`,
    path: `/admin/stock/${after.id}`,
  };
}

export const stockCalls: Route[] = [
  apiList('/api/admin/v1/stock', 'stock', STOCK_FEED),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/stock',
    section: 'stock',
    schema: COUNTS,
    runs: ({ items }) => (items.length > COUNTS_IN_A_STEP ? 'in-steps' : undefined),
    async act(visit, { items, skip_invalid, note }) {
      const { counts, faults } = await checkCounts(visit.shop, items);
      if (faults.length > 0 && !skip_invalid) refuseCounts(faults);
      const updated = await writeCounts(visit.shop, counts, noteOf(visit, note));
      const skipped = faults.map(({ index, phrase }) => ({
        code: items[index]?.code ?? '',
        message: say(visit.t, phrase),
      }));
      return { updated, unchanged: counts.length - updated, skipped };
    },
    log: ({ updated }) =>
      updated > 0
        ? {
            action: 'admin-integrations.log.stockSet',
            subject: updated,
            path: '/admin/stock/movements',
          }
        : undefined,
    answer: (_visit, result) => json(result),
  }),
  apiRead({ path: LEVEL, section: 'stock', answer: answerLevel }),
  apiChange({
    method: 'PUT',
    path: LEVEL,
    section: 'stock',
    schema: z.object({ stock, note }),
    async act(visit, { stock, note }) {
      const before = await stockedInAddress(visit);
      const { counts, faults } = await checkCounts(visit.shop, [{ code: before.code, stock }]);
      if (faults[0]) throw invalidFields({ stock: faults[0].phrase });
      await writeCounts(visit.shop, counts, noteOf(visit, note));
      const [after] = await listStockedByCode(visit.shop, [before.code]);
      return { before, after: after ?? { ...before, quantity: stock } };
    },
    log: logLevel,
    answer: answerLevel,
  }),
  apiChange({
    method: 'POST',
    path: `${LEVEL}/movements`,
    section: 'stock',
    schema: z.object({
      change: described(quantity(-LARGEST, LARGEST), {
        description: 'A receipt, or below zero a write-off',
      }),
      note,
    }),
    async act(visit, { change, note }) {
      const { id } = await stockedInAddress(visit);
      const action = change < 0 ? 'loss' : 'receipt';
      const entry = { action, quantity: Math.abs(change), note: noteOf(visit, note) } as const;
      return withFieldNames(
        () => 'change',
        () => enterStock(visit.shop, id, entry),
      );
    },
    log: logLevel,
    answer: answerLevel,
  }),
];
