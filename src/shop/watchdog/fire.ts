import { DAY, SECOND } from '../../common/dates';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { chunk, groupBy, indexBy } from '../../common/lists';
import { marketOf } from '../../common/markets';
import { formatMoney } from '../../common/money';
import { productPath } from '../../common/paths';
import { fromThousandths } from '../../common/quantities';
import { defineJob } from '../../platform/jobs';
import { translator } from '../../platform/translations';
import { type Offer, type Viewer, loadVisibleOffers } from '../catalog';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import { openCountries } from '../settings';
import { type Shop, remember, transact } from '../shop';
import type { Watchdog } from './watchdogs';

const BATCH_SIZE = 200;

function newsFor(
  { min_stock: stock, max_price: price }: Watchdog,
  offer: Offer,
): 'stock' | 'price' | 'discontinued' | undefined {
  if (offer.isDiscontinued) return 'discontinued';
  if (price !== null && (offer.price.net ?? offer.price.amount) <= price) return 'price';
  return stock !== null && (offer.onHand ?? Infinity) >= fromThousandths(stock)
    ? 'stock'
    : undefined;
}

/** Deleting the row and queueing the mail are one step, so a watchdog fires once. */
async function fire(shop: Shop, watchdog: Watchdog, offer: Offer, news: string): Promise<void> {
  const { language } = watchdog;
  const t = translator(language);
  const { amount, net } = offer.price;
  const price = formatMoney(net ?? amount, marketOf(language).currency, language);
  const values = {
    name: offer.name,
    price: net === null ? price : t('catalog.price.net', { price }),
  };
  await transact(shop, async (shop) => {
    if ((await shop.db('watchdogs').where({ id: watchdog.id }).delete()) === 0) return;
    await queueLetter(shop, {
      to: watchdog.email,
      language,
      ...subjectOf(language, `watchdog.mail.${news}.subject`, values),
      heading: t('watchdog.title'),
      usefulFor: DAY,
      blocks: [
        { kind: 'paragraph', text: t(`watchdog.mail.${news}.text`, values) },
        {
          kind: 'button',
          text: t(
            offer.isDiscontinued ? 'catalog.product.discontinued.choose' : 'watchdog.mail.view',
          ),
          url: publicUrl(shop, language, productPath(offer)),
        },
        { kind: 'note', text: t('watchdog.mail.ended') },
      ],
    });
  });
}

type Watching = Watchdog & Pick<Viewer, 'group'>;

/** An account's watchdog goes by the prices that the account has now. */
async function listWatching({ db }: Shop): Promise<Watching[]> {
  const rows = await db('watchdogs as w')
    .leftJoin('accounts as a', 'a.id', 'w.account_id')
    .leftJoin('account_roles as r', (on) =>
      on.on('r.account_id', 'a.id').andOnVal('r.role', 'ROLE_WHOLESALE'),
    )
    .whereNotNull('w.confirmed_at')
    .select('w.*', 'a.price_group', 'r.role');
  return rows.map(({ price_group: group, role, ...watchdog }): Watching => {
    if (watchdog.account_id === null) return watchdog;
    return { ...watchdog, group, tier: role ? 'wholesale' : 'retail' };
  });
}

/** All of them have one language and one price list. Those of a switched-off market wait. */
async function checkBatch(shop: Shop, watchdogs: Watching[]): Promise<void> {
  const [{ language, tier, group }] = watchdogs as [Watching];
  if (!openCountries(shop.settings).includes(marketOf(language).country)) return;
  const ids = watchdogs.map((watchdog) => watchdog.product_id);
  const offers = indexBy(
    await loadVisibleOffers(shop, { language, tier, group, ...marketOf(language) }, ids),
    (offer) => offer.id,
  );
  for (const watchdog of watchdogs) {
    const offer = offers.get(watchdog.product_id);
    const news = offer && newsFor(watchdog, offer);
    if (offer && news) await fire(shop, watchdog, offer, news);
  }
}

/**
 * Looks at the offers themselves, once after each visible change, so no way of changing a price or
 * a stock (an import, a sale, a cancelled order, a set's part) has to know about watchdogs.
 */
function fireWatchdogs(shop: Shop): Promise<void> {
  return remember(shop, 'watchdogs checked', ['pages', 'stock'], async () => {
    const all = await listWatching(shop);
    const groups = groupBy(all, (each) => [each.language, each.tier, each.group].join()).values();
    for (const batch of [...groups].flatMap((group) => chunk(group, BATCH_SIZE))) {
      await checkBatch(shop, batch);
      await yieldToRequests();
    }
  });
}

export const watchdogsFireJob = defineJob('watchdogs.fire', fireWatchdogs, {
  every: 10 * SECOND,
  outward: true,
});
