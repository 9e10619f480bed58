import { z } from 'zod';
import { PICKUP_COMPANIES } from '../../common/delivery';
import { checkbox, id, integer, optional, optionalText, parseFields } from '../../common/fields';
import { COUNTRY_CODES } from '../../common/markets';
import { BRANCH_LIMIT, MAP_COMPANY } from '../../common/pickup';
import { found } from '../../common/refusal';
import { type Box, findBranch, searchBranches } from '../../shop/shipping';
import { type Reply, json, withHeaders } from '../core/reply';
import { type Route, type RouteOptions, get } from '../core/route';
import { branchJson, briefBranchJson, dayNames } from './branch-json';

const ANONYMOUS: RouteOptions = { access: 'public', isAnonymous: true };

const box = optionalText(120)
  .refine((text) => /^-?\d+(\.\d+)?(,-?\d+(\.\d+)?){3}$/.test(text), 'shipping.pickup.errors.box')
  .transform((text) => text.split(',').map(Number) as Box);

const listQuery = z.object({
  active: optional(z.stringbool('fields.switch')),
  limit: optional(id()),
  search: optionalText(100),
  country: optional(
    optionalText(10)
      .transform((text) => text.toLowerCase())
      .pipe(z.enum(COUNTRY_CODES, 'fields.choice')),
  ),
  'company.id': optional(id()),
  bbox: optional(box),
  weight: optional(integer(0, Number.MAX_SAFE_INTEGER)),
  brief: checkbox(),
});

/** The lists are public, so another shop's picker may use this one as its service. */
function shared<Json>(value: NoInfer<Json>): Reply<Json> {
  return withHeaders(json<Json>(value), { 'Access-Control-Allow-Origin': '*' });
}

export const serviceCalls: Route[] = [
  get('/api/v1/branches.json', { ...ANONYMOUS, input: listQuery }, async (visit) => {
    const query = parseFields(listQuery, visit.query);
    const company = PICKUP_COMPANIES.find((each) => MAP_COMPANY[each] === query['company.id']);
    if (company === undefined && query['company.id'] !== undefined) return shared([]);
    const branches = await searchBranches(visit.shop, {
      active: query.active,
      company,
      country: query.country,
      search: query.search,
      box: query.bbox,
      weightGrams: query.weight,
      limit: Math.min(query.limit ?? BRANCH_LIMIT, BRANCH_LIMIT),
    });
    const days = dayNames(visit.t);
    return shared(
      branches.map((branch) => (query.brief ? briefBranchJson(branch) : branchJson(branch, days))),
    );
  }),
  get('/api/v1/branches/:id.json', ANONYMOUS, async (visit) => {
    const branch = await findBranch(visit.shop, optionalText(64).catch('').parse(visit.params.id));
    return shared(branchJson(found(branch), dayNames(visit.t)));
  }),
];
