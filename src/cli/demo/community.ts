import { onlyRow } from '../../platform/database';
import { textToHtml } from '../../platform/html';
import { saveMemberPost } from '../../shop/community';
import { assignVoucher } from '../../shop/sellers';
import type { Shop } from '../../shop/shop';
import { DEMO_PEOPLE } from './accounts';
import { daysAgo } from './demo';

async function addMemberPosts(shop: Shop): Promise<void> {
  await saveMemberPost(daysAgo(shop, 20), {
    name: 'Vitajte v Raketaku',
    html: textToHtml('Tu sa o nových priadzach a návodoch dozviete skôr než ostatní.'),
    active: true,
  });
  const list = ['2 klbká merino priadze', 'kruhové ihlice 4 mm', 'ihla na zošívanie'];
  await saveMemberPost(daysAgo(shop, 3), {
    name: 'Pletieme spolu: čiapka za víkend',
    html: textToHtml('Začíname v piatok večer. Stiahnite si zoznam a pripravte si materiál.'),
    active: true,
    uploads: [{ name: 'Zoznam materiálu.txt', content: Buffer.from(list.join('\n')) }],
  });
}

async function addInfluencer(shop: Shop): Promise<void> {
  const { email } = DEMO_PEOPLE.ROLE_INFLUENCER;
  const accountId = onlyRow(await shop.db('accounts').where({ email }).pluck<number[]>('id'));
  await assignVoucher(daysAgo(shop, 190), accountId, { code: 'JARMOK10', rate: 800 });
}

/** Comes before the order history, whose orders use the influencer's voucher. */
export async function addCommunity(shop: Shop): Promise<void> {
  await addMemberPosts(shop);
  await addInfluencer(shop);
}
