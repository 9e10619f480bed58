import { z } from 'zod';
import { CarriersPage } from '../../../../views/admin/feeds/CarriersPage';
import { CARRIERS_PATH } from '../../../../views/admin/feeds/paths';
import { companyName } from '../../../common/delivery';
import { optionalText, parseFields } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import {
  CARRIER_SITES,
  type CarrierCode,
  listCarrierCodes,
  saveCarrierCodes,
} from '../../../shop/feeds';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';

const CODE = optionalText(60)
  .transform((code) => code.toUpperCase())
  .refine((code) => /^\w*$/.test(code), 'admin-feeds.badCode');

function fieldOf({ site, company }: Omit<CarrierCode, 'code'>): string {
  return `${site}_${company}`;
}

async function showForm(visit: Visit, refused?: FormState): Promise<Reply> {
  const codes = await listCarrierCodes(visit.shop);
  const companies = visit.shop.settings['shipping.companies'].filter(({ enabled }) => enabled);
  const sites = CARRIER_SITES.map((site) => ({
    site,
    fields: companies.map(({ id, name }) => ({
      name: fieldOf({ site, company: id }),
      label: companyName(visit.t, id, name),
    })),
  }));
  const values = Object.fromEntries(codes.map((each) => [fieldOf(each), each.code]));
  const props = { sites, state: refused ?? blankForm(values) };
  return adminPage(visit, CarriersPage, props, visit.t('admin-feeds.carriers'));
}

/** A carrier that was switched on after the form was shown keeps its code. */
async function save({ shop, body }: Visit): Promise<void> {
  const shown = (await listCarrierCodes(shop)).filter((each) => fieldOf(each) in body);
  const schema = z.object(Object.fromEntries(shown.map((each) => [fieldOf(each), CODE])));
  const typed = parseFields(schema, body);
  const codes = shown.map((each) => ({ ...each, code: typed[fieldOf(each)] ?? '' }));
  await saveCarrierCodes(shop, codes);
}

export const carrierRoutes: Route[] = [
  get(CARRIERS_PATH, ADMIN, (visit) => showForm(visit)),
  ...adminForm({
    path: CARRIERS_PATH,
    schema: z.object({}),
    act: save,
    log: () => ({ action: 'admin-feeds.log.carriers', subject: '', path: CARRIERS_PATH }),
    refused: showForm,
  }),
];
