import { z } from 'zod';
import { PriceListForm, PriceLists } from '../../../../views/admin/products/PriceListPages';
import { checkbox, decimal, optional, requiredText } from '../../../common/fields';
import { toMajor, toMinor } from '../../../common/money';
import { LIST_KEY } from '../../../common/price-tiers';
import { listKeyOfTitle } from '../../../formats/catalog/shoptet-product';
import {
  deletePriceList,
  findPriceList,
  pagePriceLists,
  savePriceList,
} from '../../../shop/catalog';
import { recordRoutes } from '../core';

export const priceListRoutes = recordRoutes({
  texts: 'admin-products.lists',
  namedBy: 'name',
  path: '/admin/price-lists',
  listView: PriceLists,
  formView: PriceListForm,
  schema: z.object({
    name: requiredText(100),
    key: optional(
      requiredText(30)
        .transform((key) => key.toLowerCase())
        .refine((key) => LIST_KEY.test(key), 'admin-products.lists.keyFormat'),
    ),
    discount: optional(decimal(0, 99).transform(toMinor)),
    shows_net: checkbox(),
  }),
  list: ({ shop }, query) => pagePriceLists(shop, query),
  blank: () => ({}),
  async read(shop, id) {
    const { name, key, discount, shows_net } = await findPriceList(shop, id);
    return { name, key, discount: discount ? toMajor(discount) : '', shows_net };
  },
  save: ({ shop }, { name, key = listKeyOfTitle(name), discount = 0, shows_net }, id) =>
    savePriceList(shop, { name, key, discount, shows_net }, id),
  remove: deletePriceList,
});
