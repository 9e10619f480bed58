import { textToHtml } from '../../platform/html';
import { saveMemberPost } from '../../shop/community';
import type { Shop } from '../../shop/shop';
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

export async function addCommunity(shop: Shop): Promise<void> {
  await addMemberPosts(shop);
}
