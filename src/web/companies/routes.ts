import { z } from 'zod';
import { country } from '../../common/address-fields';
import {
  checkDigitWarning,
  normalizeCompanyNumber,
  normalizeVatNumber,
} from '../../common/company-numbers';
import { optional, optionalText } from '../../common/fields';
import { say } from '../../common/phrases';
import { checkVatNumber, findCompany } from '../../shop/companies';
import { form } from '../core/form';
import type { Route, RouteOptions } from '../core/route';

/** The registers block an address that asks too often, and that address is the shop's. */
const LIMITED: RouteOptions = { access: 'public', limit: { times: 10, seconds: 60 } };

export const companiesRoutes: Route[] = [
  ...form({
    ...LIMITED,
    runs: 'every-time',
    schema: z.object({ vat: optionalText(), country: optional(country()) }),
    async act({ shop, t }, input) {
      const companyVat = normalizeVatNumber(input.vat, input.country) ?? '';
      const { status } = await checkVatNumber(shop, companyVat);
      const doubt = status === 'unavailable' ? checkDigitWarning({ companyVat }) : undefined;
      return { status, message: say(t, doubt ?? `companies.vat.${status}`) };
    },
    call: { path: '/api/company/vat' },
  }),
  ...form({
    ...LIMITED,
    runs: 'every-time',
    schema: z.object({ number: optionalText(), country: optional(country()) }),
    async act({ shop, viewer, t }, input) {
      const search = await findCompany(shop, input.country ?? viewer.country, input.number);
      const companyNumber = normalizeCompanyNumber(input.number);
      const doubt =
        search.status === 'unavailable' ? checkDigitWarning({ companyNumber }) : undefined;
      return { ...search, message: say(t, doubt ?? `companies.search.${search.status}`) };
    },
    call: { path: '/api/company/find' },
  }),
];
