import { z } from 'zod';
import {
  MovementsPage,
  ProductStockPage,
  ReceiptPage,
  StockPage,
} from '../../../../views/admin/stock/StockPages';
import { decimal, integer, optional, optionalText, quantity } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import {
  STOCK_ACTIONS,
  countLowStock,
  enterStock,
  findStockedProduct,
  listStock,
  listStockMovements,
  receiveStock,
} from '../../../shop/stock';
import { changeSettings } from '../../../shop/settings';
import { previewRoute } from '../../core/form';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf, may } from '../core';
import { productCodes, readProductCodes, readProductIds, writeProductCodes } from '../fields';
import { tryPreview } from '../orders/previews';
import { purchasingOf, typedPurchases } from '../suppliers/purchasing';

const STOCK = '/admin/stock';

async function stockPage(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const query = listQueryOf(visit);
  const props = {
    query,
    list: await listStock(shop, query),
    lowCount: await countLowStock(shop),
    lowLevel: shop.settings['stock.low_level'],
  };
  return adminPage(visit, StockPage, props, visit.t('admin.nav.stock'));
}

/** Whoever sets purchase prices gets a field for each product that is listed so far. */
async function receiptPage(visit: Visit, typed = blankForm()): Promise<Reply> {
  const { products } = typed.values;
  const { state, result: ids = [] } = await tryPreview(visit, typed, () =>
    readProductIds(visit.shop, 'products', typeof products === 'string' ? products : ''),
  );
  const purchasing = await purchasingOf(visit, ids);
  return adminPage(visit, ReceiptPage, { state, purchasing }, visit.t('admin-stock.receipt'));
}

async function productStockPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const product = await findStockedProduct(visit.shop, idParam(visit));
  const query = listQueryOf(visit);
  const list = await listStockMovements(visit.shop, query, product.id);
  const state = refused ?? blankForm({ action: 'receipt' });
  const purchasing = await purchasingOf(visit, [product.id]);
  const props = { product, query, list, state, purchasing };
  return adminPage(visit, ProductStockPage, props, product.name);
}

export const adminStockRoutes: Route[] = [
  get(STOCK, ADMIN, stockPage),
  get(`${STOCK}/movements`, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await listStockMovements(visit.shop, query);
    const props = { query, list, showsPurchases: may(visit, 'reports:read') };
    return adminPage(visit, MovementsPage, props, visit.t('admin-stock.movements'));
  }),
  get(`${STOCK}/receipt`, ADMIN, (visit) => receiptPage(visit)),
  previewRoute(`${STOCK}/receipt/prices`, ADMIN, receiptPage),
  ...adminForm({
    path: `${STOCK}/receipt`,
    schema: z.object({ products: productCodes(), note: optionalText() }),
    async act(visit, { products, note }) {
      const { shop } = visit;
      const items = await readProductCodes(shop, 'products', products);
      const ids = items.map((item) => item.id);
      await receiveStock(shop, items, note, typedPurchases(visit, ids));
      return writeProductCodes(shop, items);
    },
    log: (lines, { note }) => ({
      action: 'admin-stock.log.received',
      subject: note,
      detail: lines.replaceAll('\n', '; '),
      path: `${STOCK}/movements`,
    }),
    done: (visit) => redirect(visit.href(`${STOCK}/movements`), SAVED),
    refused: receiptPage,
  }),
  ...adminForm({
    path: `${STOCK}/low-level`,
    schema: z.object({ level: integer(0, 100_000) }),
    async act({ shop }, { level }) {
      const before = shop.settings['stock.low_level'];
      await changeSettings(shop, { 'stock.low_level': level });
      return `${before} → ${level}`;
    },
    log: (detail) => ({ action: 'admin-stock.log.lowLevel', detail, path: STOCK }),
  }),
  get(`${STOCK}/:id`, ADMIN, (visit) => productStockPage(visit)),
  ...adminForm({
    path: `${STOCK}/:id`,
    schema: z.object({
      action: z.enum(STOCK_ACTIONS, 'fields.choice'),
      quantity: optional(quantity(0, 1_000_000)),
      // Below zero while buyers are owed goods.
      seen: optional(decimal(-2_000_000_000, 2_000_000_000)),
      note: optionalText(),
    }),
    act(visit, entry) {
      const purchases = typedPurchases(visit, [idParam(visit)]);
      return enterStock(visit.shop, idParam(visit), { ...entry, purchases });
    },
    log: ({ before, after }, { note }) => ({
      action: 'admin-stock.log.changed',
      subject: after.name,
      detail: `stock: ${before.quantity ?? '–'} → ${after.quantity ?? '–'} ${note}`.trim(),
      path: `${STOCK}/${after.id}`,
    }),
    done: (visit, { after }) => redirect(visit.href(`${STOCK}/${after.id}`), SAVED),
    refused: productStockPage,
  }),
];
