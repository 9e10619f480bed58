import { z } from 'zod';
import { InfluencerDetail, InfluencerList } from '../../../../views/admin/community/Influencers';
import { decimal, id, requiredText } from '../../../common/fields';
import type { FormState } from '../../../common/forms';
import { toMinor } from '../../../common/money';
import { randomToken } from '../../../platform/tokens';
import {
  assignVoucher,
  loadInfluencer,
  pageInfluencers,
  recordPayout,
  unassignVoucher,
} from '../../../shop/sellers';
import { loadInfluencerProps } from '../../community/influencer-routes';
import { loggedIds } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, listQueryOf } from '../core';
import { PAYOUT_FIELDS } from '../sellers/payout-fields';

const PATH = '/admin/influencers';
const pathOf = (visit: Visit): string => `${PATH}/${idParam(visit)}`;

async function showInfluencer(visit: Visit, refused?: FormState): Promise<Reply> {
  const influencer = await loadInfluencer(visit.shop, idParam(visit));
  const figures = await loadInfluencerProps(visit, influencer.id, pathOf(visit));
  const title = influencer.name || influencer.email;
  const props = { ...figures, title, back: PATH, refused, formKey: randomToken() };
  return adminPage(visit, InfluencerDetail, props, title);
}

function change<Input>(
  name: string,
  schema: z.ZodType<Input>,
  act: (visit: Visit, accountId: number, input: Input) => Promise<unknown>,
): Route[] {
  return adminForm({
    path: `${PATH}/:id/${name}`,
    schema,
    act: async (visit, input) =>
      act(visit, (await loadInfluencer(visit.shop, idParam(visit))).id, input),
    log: (_result, _input, visit) => ({
      action: `admin-community.influencers.log.${name}`,
      subject: loggedIds(idParam(visit)),
      path: pathOf(visit),
    }),
    done: (visit) => redirect(visit.href(pathOf(visit)), SAVED),
    refused: showInfluencer,
  });
}

const ASSIGNMENT = z.object({ code: requiredText(100), rate: decimal(0, 100).transform(toMinor) });

export const adminInfluencerRoutes: Route[] = [
  get(PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const props = { path: PATH, query, list: await pageInfluencers(visit.shop, query) };
    return adminPage(visit, InfluencerList, props, visit.t('admin-community.influencers.title'));
  }),
  get(`${PATH}/:id`, ADMIN, (visit) => showInfluencer(visit)),
  ...change('assign', ASSIGNMENT, ({ shop }, accountId, input) =>
    assignVoucher(shop, accountId, input),
  ),
  ...change('unassign', z.object({ voucher: id() }), ({ shop }, accountId, { voucher }) =>
    unassignVoucher(shop, accountId, voucher),
  ),
  ...change('payout', PAYOUT_FIELDS, (visit, accountId, input) =>
    recordPayout(visit.shop, { ...input, accountId, staffId: accountOf(visit).id }),
  ),
];
