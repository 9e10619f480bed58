import { InfluencerPage, type InfluencerProps } from '../../../views/community/Influencer';
import { listInfluencerVouchers, listPayouts, loadEarnings } from '../../shop/sellers';
import { accountPage } from '../customers/account-page';
import { pagingOf } from '../customers/paging';
import { type Route, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';

const PATH = '/moje/influencer-kupony';

export async function loadInfluencerProps(
  visit: Visit,
  accountId: number,
  path: string,
): Promise<InfluencerProps> {
  const { shop } = visit;
  const paging = pagingOf(visit);
  return {
    path,
    paging,
    vouchers: await listInfluencerVouchers(shop, accountId),
    earnings: await loadEarnings(shop, accountId),
    payouts: await listPayouts(shop, accountId, paging),
  };
}

export const influencerRoutes: Route[] = [
  get(PATH, { access: ['ROLE_INFLUENCER'] }, async (visit) => {
    const props = await loadInfluencerProps(visit, accountOf(visit).id, PATH);
    return accountPage(visit, InfluencerPage, props, {
      title: visit.t('layout.account.influencer'),
      isPaged: true,
    });
  }),
];
