import { z } from 'zod';
import { CommissionForm, CommissionList } from '../../../../views/admin/sellers/Commissions';
import { amount, checkbox, integer, optional, requiredText } from '../../../common/fields';
import { loadCommissionType, pageCommissionTypes, saveCommissionType } from '../../../shop/sellers';
import { amountText, recordRoutes } from '../core';

const AMOUNTS = ['value', 'trigger', 'min', 'max', 'cap'] as const;
const LIMIT = optional(amount()).transform((value) => value ?? null);

export const commissionRoutes = recordRoutes({
  texts: 'admin-sellers.commissions',
  namedBy: 'name',
  path: '/admin/sellers/commissions',
  listView: CommissionList,
  formView: CommissionForm,
  schema: z.object({
    name: requiredText(100),
    optional: checkbox(),
    active: checkbox(),
    mode: integer(1, 2),
    value: amount(),
    trigger: LIMIT,
    min: LIMIT,
    max: LIMIT,
    cap: LIMIT,
  }),
  list: ({ shop }, query) => pageCommissionTypes(shop, query),
  blank: () => ({ active: true }),
  async read(shop, id) {
    const type = await loadCommissionType(shop, id);
    const amounts = AMOUNTS.map((name) => [name, amountText(type[name])] as const);
    return { ...type, ...Object.fromEntries(amounts) };
  },
  save: ({ shop }, type, id) => saveCommissionType(shop, { ...type, id }),
});
