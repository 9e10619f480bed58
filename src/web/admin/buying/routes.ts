import { z } from 'zod';
import { BuyingEditor, type EditorRow } from '../../../../views/admin/buying/BuyingEditor';
import { BUYING, BuyingPage, ReceivedPage } from '../../../../views/admin/buying/BuyingPages';
import { optionalText } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { indexBy } from '../../../common/lists';
import { toMajor } from '../../../common/money';
import { amountOf } from '../../../common/quantities';
import { forbidden } from '../../../common/refusal';
import { CSV_START, writeCsvRows } from '../../../formats/tables';
import {
  MOST_LINES,
  type Need,
  PACE_DAYS,
  type WantedGoods,
  deleteBuyingList,
  describeNeeds,
  listSupplierNeeds,
  loadBuyingList,
  pageBuyingLists,
  proposeFor,
  receiveBuyingList,
  saveBuyingList,
} from '../../../shop/buying';
import { listNamedProducts } from '../../../shop/catalog';
import type { Shop } from '../../../shop/shop';
import { loadSupplierTerms } from '../../../shop/suppliers';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  amountText,
  deleteRoutes,
  editedId,
  listQueryOf,
  may,
  saveIfChanged,
} from '../core';
import { productCodes } from '../fields';
import { supplierOptions } from '../suppliers/purchasing';
import { idsOfRows, postedLines } from './posted-lines';

const titleOf = ({ t }: Visit, id: number): string => t('admin-buying.title', { id });

function valuesOf(list: { supplier: string; note: string; lines: WantedGoods[] }): FormValues {
  const cells = list.lines.flatMap(({ id, quantity, price_purchase }) => [
    [`quantity_${id}`, String(quantity)] as const,
    [`price_${id}`, amountText(price_purchase)] as const,
  ]);
  return { supplier: list.supplier, note: list.note, ...Object.fromEntries(cells) };
}

async function rowsOf(shop: Shop, ids: number[], needs: Need[]): Promise<EditorRow[]> {
  const names = indexBy(await listNamedProducts(shop, 'id', ids), ({ id }) => id);
  const byId = indexBy(needs, ({ id }) => id);
  return ids.flatMap((id) => {
    const [named, need] = [names.get(id), byId.get(id)];
    return named && need ? { ...named, ...need } : [];
  });
}

async function showEditor(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop, t } = visit;
  const id = editedId(visit);
  const list = id === undefined ? undefined : await loadBuyingList(shop, id);
  const title = list ? titleOf(visit, list.id) : t('admin-buying.new');
  if (list?.received_at) {
    return adminPage(visit, ReceivedPage, { title, list, fault: refused?.message }, title);
  }
  const supplier = list?.supplier ?? listQueryOf(visit).filters.supplier ?? '';
  const proposal = list || refused ? undefined : await proposeFor(shop, supplier);
  const lines = (proposal ?? [])
    .slice(0, MOST_LINES)
    .map((need) => ({ ...need, quantity: need.proposed }));
  const state = refused ?? blankForm(valuesOf(list ?? { supplier, note: '', lines }));
  const ids = idsOfRows(state.values);
  const props = {
    ...{ title, list, state, supplier },
    rows: await rowsOf(shop, ids, proposal ?? (await describeNeeds(shop, ids, id))),
    leftOut: (proposal?.length ?? 0) - lines.length,
    terms: (await loadSupplierTerms(shop))(supplier),
    suppliers: await supplierOptions(shop),
    mayReceive: may(visit, 'stock:write') && may(visit, 'reports:write'),
  };
  return adminPage(visit, BuyingEditor, props, title);
}

async function downloadList(visit: Visit): Promise<Reply> {
  const { shop, t } = visit;
  const list = await loadBuyingList(shop, idParam(visit));
  const heads = ['code', 'ean', 'name', 'quantity', 'unit', 'price', 'worth'];
  const rows = list.lines.map(({ code, ean, name, quantity, sold_by, price_purchase: price }) => [
    ...[code, ean, name, quantity, sold_by],
    ...(price === null ? [null, null] : [price, amountOf(price, quantity)].map(toMajor)),
  ]);
  const table = [heads.map((key) => t(`admin-buying.column.${key}`)), ...rows];
  return download({
    name: `${[titleOf(visit, list.id), list.supplier].join(' ').trim()}.csv`,
    type: 'text/csv; charset=utf-8',
    body: CSV_START + writeCsvRows(table, ';'),
  });
}

const listSchema = z.object({
  supplier: optionalText(100),
  note: optionalText(),
  products: productCodes(),
});

type Saved = { id: number; detail: string; subject: string; path: string };

async function saveTyped(visit: Visit, typed: z.infer<typeof listSchema>): Promise<Saved> {
  const { products, ...fields } = typed;
  const lines = await postedLines(visit, products);
  const { id, detail } = await saveIfChanged(
    visit.shop,
    editedId(visit),
    async (shop, id) => valuesOf(await loadBuyingList(shop, id)),
    (shop) => saveBuyingList(shop, { id: editedId(visit), ...fields, lines }),
  );
  return { id, detail, subject: `${id} ${fields.supplier}`.trim(), path: `${BUYING}/${id}` };
}

/** The editor's two buttons. Both save what it holds. */
const editorRoutes: Route[] = [
  ...adminForm({
    path: `${BUYING}/:id`,
    schema: listSchema,
    act: saveTyped,
    log: ({ id, ...entry }) =>
      entry.detail ? { action: 'admin-buying.log.saved', ...entry } : undefined,
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused: showEditor,
  }),
  ...adminForm({
    path: `${BUYING}/:id/receive`,
    schema: listSchema,
    async act(visit, typed) {
      // Its address asks for the right to purchase prices, which a refused form shows.
      if (!may(visit, 'stock:write')) throw forbidden();
      const { id, ...entry } = await saveTyped(visit, typed);
      await receiveBuyingList(visit.shop, id, titleOf(visit, id));
      return entry;
    },
    log: (entry) => ({ action: 'admin-buying.log.received', ...entry }),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused: showEditor,
  }),
];

export const adminBuyingRoutes: Route[] = [
  get(BUYING, ADMIN, async (visit) => {
    const { shop, t } = visit;
    const query = listQueryOf(visit);
    const props = {
      query,
      list: await pageBuyingLists(shop, query),
      needs: await listSupplierNeeds(shop),
      paceDays: PACE_DAYS,
    };
    return adminPage(visit, BuyingPage, props, t('admin.nav.buying'));
  }),
  get(`${BUYING}/:id`, ADMIN, (visit) => showEditor(visit)),
  get(`${BUYING}/:id/list.csv`, ADMIN, downloadList),
  ...editorRoutes,
  ...deleteRoutes(BUYING, 'admin-buying.log.deleted', async ({ shop }, id) => {
    const { supplier } = await deleteBuyingList(shop, id);
    return `${id} ${supplier}`.trim();
  }),
];
