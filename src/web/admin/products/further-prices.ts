import { z } from 'zod';
import { FurtherPricesPage } from '../../../../views/admin/products/FurtherPricesPage';
import { integer, parseId } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import type { Minor } from '../../../common/money';
import { WHOLESALE_LIST, breaksAmong } from '../../../common/price-tiers';
import { conflict, found } from '../../../common/refusal';
import {
  PRICE_KINDS,
  type PriceList,
  type RegularPrice,
  amountOf,
  listFamilyVariantIds,
  listNamedProducts,
  loadPriceLists,
  readEditableProduct,
  readRegularPrices,
} from '../../../shop/catalog';
import { saveProduct } from '../../../shop/products';
import type { Shop } from '../../../shop/shop';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage, comparable, saveIfChanged } from '../core';
import { furtherValues, readFurtherPrices } from './further-prices-input';

const PATH = '/admin/products/:id/prices';
const EMPTY_ROWS = 3;
const MOST_ROWS = 300;

interface StoredPrices {
  name: string;
  own: RegularPrice[];
  inherited: RegularPrice[];
  regular: Minor | null;
  lists: PriceList[];
}

async function readPrices(shop: Shop, id: number): Promise<StoredPrices> {
  const { row, prices: own } = await readEditableProduct(shop, id);
  if (row.is_gift_card) throw conflict('gift_card', 'admin-products.further.giftCard');
  const sold = (await readRegularPrices(shop, [row])).get(id) ?? [];
  return {
    name: found((await listNamedProducts(shop, 'id', [id]))[0]).name,
    own,
    inherited: sold.filter((price) => amountOf(own, price) === null),
    regular: amountOf(sold, PRICE_KINDS.price),
    // The wholesale price is in the product's own form.
    lists: (await loadPriceLists(shop)).filter(({ key }) => key !== WHOLESALE_LIST),
  };
}

async function showPrices(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = idParam(visit);
  const { name, own, inherited, regular, lists } = await readPrices(visit.shop, id);
  const rows = parseId(comparable(refused?.values.rows)) ?? breaksAmong(own).length + EMPTY_ROWS;
  const props = {
    id,
    name,
    price: regular,
    hasVariants: (await listFamilyVariantIds(visit.shop, id)).length > 0,
    rowCount: Math.min(rows, MOST_ROWS),
    inheritedBreaks: breaksAmong(inherited),
    lists: lists.map((list) => ({
      ...list,
      inherited: amountOf(inherited, { currency: 'EUR', tier: list.key }),
    })),
    state: refused ?? blankForm(furtherValues(own, lists)),
  };
  return adminPage(visit, FurtherPricesPage, props, name);
}

export const furtherPriceRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showPrices(visit)),
  ...adminForm({
    path: PATH,
    schema: z.object({ rows: integer(0, MOST_ROWS) }),
    async act(visit, { rows }) {
      const id = idParam(visit);
      const stored = await readPrices(visit.shop, id);
      const prices = readFurtherPrices(visit.body, rows, stored);
      const { detail } = await saveIfChanged(
        visit.shop,
        id,
        async (shop) => furtherValues((await readPrices(shop, id)).own, stored.lists),
        (shop) => saveProduct(shop, { id, prices }),
      );
      return { subject: stored.name, detail, path: `/admin/products/${id}/prices` };
    },
    log: (saved) =>
      saved.detail ? { action: 'admin-products.log.productSaved', ...saved } : undefined,
    refused: showPrices,
  }),
];
