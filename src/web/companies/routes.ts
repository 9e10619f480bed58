import { z } from 'zod';
import { country } from '../../common/address-fields';
import { optional, optionalText } from '../../common/fields';
import { checkVatNumber, findCompany } from '../../shop/companies';
import { form } from '../core/form';
import type { Route, RouteOptions } from '../core/route';

/** The registers block an address that asks too often, and that address is the shop's. */
const LIMITED: RouteOptions = { access: 'public', limit: { times: 10, seconds: 60 } };

export const companiesRoutes: Route[] = [
  ...form({
    ...LIMITED,
    runs: 'every-time',
    schema: z.object({ vat: optionalText() }),
    async act({ shop, t }, { vat }) {
      const { status } = await checkVatNumber(shop, vat);
      return { status, message: t(`companies.vat.${status}`) };
    },
    call: { path: '/api/company/vat' },
  }),
  ...form({
    ...LIMITED,
    runs: 'every-time',
    schema: z.object({ number: optionalText(), country: optional(country()) }),
    async act({ shop, viewer, t }, input) {
      const search = await findCompany(shop, input.country ?? viewer.country, input.number);
      return { ...search, message: t(`companies.search.${search.status}`) };
    },
    call: { path: '/api/company/find' },
  }),
];
