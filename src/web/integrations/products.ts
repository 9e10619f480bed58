import type { FormValues } from '../../common/forms';
import { found } from '../../common/refusal';
import type { NativeValues } from '../../formats/catalog';
import { saveCatalogItem } from '../../shop/imports';
import {
  PRODUCT_FEED,
  PURCHASING,
  type ProductRecord,
  readRecord,
  withoutPurchasing,
} from '../../shop/integrations';
import { deleteProduct } from '../../shop/products';
import { describeChanges, may } from '../admin/core';
import { missingScope } from '../core/bearer';
import { type Reply, json } from '../core/reply';
import type { Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiChange, apiRead } from './calls';
import { apiList } from './lists';
import { PRODUCT_INPUT, readValues } from './product-input';

const PRODUCT = '/api/admin/v1/products/:code';

function shown(visit: Visit, record: object): object {
  return may(visit, 'reports:read') ? record : withoutPurchasing(record);
}

function findProduct(visit: Visit): Promise<ProductRecord | undefined> {
  return readRecord(visit.shop, PRODUCT_FEED, visit.params.code);
}

function answerWith(visit: Visit, product: ProductRecord): Reply {
  return json(shown(visit, product));
}

/** What was read may be sent back as it is. A value that may not be read cannot be guessed so. */
function checkRights(visit: Visit, values: NativeValues, held?: ProductRecord): void {
  const changes = (name: string): boolean =>
    name in values && values[name] !== (held?.[name] ?? null);
  const touchesPurchasing = PURCHASING.some((name) =>
    may(visit, 'reports:read') ? changes(name) : name in values,
  );
  if (touchesPurchasing && !may(visit, 'reports:write')) throw missingScope(['reports:write']);
  if (held && changes('stock') && !may(visit, 'stock:write')) throw missingScope(['stock:write']);
}

function saveCall(method: 'PUT' | 'PATCH'): Route {
  return apiChange({
    method,
    path: PRODUCT,
    section: 'products',
    schema: PRODUCT_INPUT,
    async act(visit, input: FormValues) {
      const before = await findProduct(visit);
      if (method === 'PATCH') found(before);
      const values = readValues(input, visit.params.code ?? '', before);
      checkRights(visit, values, before);
      await saveCatalogItem(visit.shop, values, found(visit.token).name);
      return { before, after: found(await findProduct(visit)) };
    },
    log({ before, after }) {
      const told = before
        ? { ...after, updated_at: before.updated_at }
        : { code: after.code, price: after.price };
      const detail = describeChanges(before ?? {}, told);
      const path = `/admin/products/${after.id}`;
      const entry = {
        action: 'admin-products.log.productSaved',
        subject: String(after.name),
        path,
      };
      return detail ? { ...entry, detail } : undefined;
    },
    answer: (visit, { after }) => answerWith(visit, after),
  });
}

export const productCalls: Route[] = [
  apiList('/api/admin/v1/products', 'products', PRODUCT_FEED, shown),
  apiRead({
    path: PRODUCT,
    section: 'products',
    answer: async (visit) => answerWith(visit, found(await findProduct(visit))),
  }),
  saveCall('PUT'),
  saveCall('PATCH'),
  apiChange({
    method: 'DELETE',
    path: PRODUCT,
    section: 'products',
    runs: 'in-steps',
    async act(visit) {
      const { id, code, name } = found(await findProduct(visit));
      return { code, name, deleted: (await deleteProduct(visit.shop, id)) === 'deleted' };
    },
    log: ({ code, name, deleted }) => ({
      action: deleted ? 'admin-products.log.productDeleted' : 'admin-products.log.productHidden',
      subject: String(name),
      detail: `code: ${code}`,
    }),
    answer: (_visit, { code, deleted }) => json({ code, deleted }),
  }),
];
