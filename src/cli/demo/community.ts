import { insertRows, onlyRow } from '../../platform/database';
import { textToHtml } from '../../platform/html';
import { randomToken } from '../../platform/tokens';
import { saveMemberPost, saveVote } from '../../shop/community';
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
  const accountId = onlyRow(await shop.db('accounts').where({ email }).pluck('id'));
  await assignVoucher(daysAgo(shop, 190), accountId, { code: 'JARMOK10', rate: 800 });
}

async function addVote(shop: Shop): Promise<void> {
  const id = await saveVote(shop, {
    active: true,
    texts: {
      sk: {
        name: 'Akú farbu priadze máme pridať?',
        description: 'Víťazný odtieň zaradíme do ponuky.',
        choices: ['Šalviová', 'Horčicová', 'Levanduľová'],
      },
      cs: {
        name: 'Jakou barvu příze máme přidat?',
        description: 'Vítězný odstín zařadíme do nabídky.',
        choices: ['Šalvějová', 'Hořčicová', 'Levandulová'],
      },
    },
  });
  // Written directly, because casting them would send mail.
  const ballot = { vote_id: id, is_confirmed: true, created_at: shop.clock.now() };
  const ballots = [21, 9, 14].flatMap((count, index) =>
    Array.from({ length: count }, () => ({
      ...ballot,
      choice: index + 1,
      token_hash: randomToken(),
    })),
  );
  await insertRows(shop.db, 'ballots', ballots);
}

/** Comes before the order history, whose orders use the influencer's voucher. */
export async function addCommunity(shop: Shop): Promise<void> {
  await addMemberPosts(shop);
  await addInfluencer(shop);
  await addVote(shop);
}
