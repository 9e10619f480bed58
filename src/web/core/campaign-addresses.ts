/** A shared page is the same whatever campaign led to it, so its route never sees the campaign. */
import { isCampaignParameter, splitCampaign } from '../../common/campaigns';
import { type Reply, withHeaders } from './reply';
import type { Visit } from './visit';

export function withoutCampaign(visit: Visit): Visit {
  const { address, campaign } = splitCampaign(visit.url);
  if (campaign.length === 0) return visit;
  const others = Object.entries(visit.query).filter(([name]) => !isCampaignParameter(name));
  return { ...visit, url: address, query: Object.fromEntries(others) };
}

/** A redirect within the shop hands the campaign on, for the page where the visitor lands. */
export function withCampaignOf(visit: Visit, reply: Reply): Reply {
  const location = reply.headers.Location;
  if (!location?.startsWith('/')) return reply;
  const { campaign } = splitCampaign(visit.url);
  const [address = '', ...hash] = location.split('#');
  if (campaign.length === 0 || splitCampaign(address).campaign.length > 0) return reply;
  const joined = `${address}${address.includes('?') ? '&' : '?'}${campaign.join('&')}`;
  return withHeaders(reply, { Location: [joined, ...hash].join('#') });
}
