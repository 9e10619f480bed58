import { DAY, type Instant, MINUTE } from '../../common/dates';
import type { LetterBlock } from '../../common/letters';
import type { Language } from '../../common/markets';
import { unitFault } from '../../common/measure-phrases';
import { formatQuantity } from '../../common/measures';
import { type Minor, formatMoney } from '../../common/money';
import { type Thousandths, toThousandths } from '../../common/quantities';
import { found, invalidFields, tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { randomToken, sha256 } from '../../platform/tokens';
import { translator } from '../../platform/translations';
import {
  type Offer,
  type BuyerTier,
  type Viewer,
  discontinued,
  requireVisibleOffer,
} from '../catalog';
import type { Account } from '../customers';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import { type Shop, markChanged, transact } from '../shop';

export const WATCHDOG_PATH = '/strazca';

export interface Watchdog {
  id: number;
  product_id: number;
  account_id: number | null;
  email: string;
  language: Language;
  /** For an address without an account. An account's watchdog follows its present prices. */
  tier: BuyerTier;
  min_stock: Thousandths | null;
  max_price: Minor | null;
  confirmed_at: Instant | null;
}

export interface Wish {
  productId: number;
  email: string;
  minStock: number | null;
  maxPrice: Minor | null;
}

/** Anyone can type any address, so one address gets only a few mails that it did not ask for. */
const TO_STRANGERS: Allowance = { name: 'watchdog mail', times: 5, per: DAY };
const TO_ONESELF: Allowance = { name: 'own watchdog mail', times: 50, per: DAY };

const UNCONFIRMED_LIFE = 7 * DAY;
const LIFE = 365 * DAY;

function storedStock({ minStock }: Wish): Thousandths | null {
  return minStock && toThousandths(minStock);
}

function checkWish(offer: Offer, { minStock, maxPrice }: Wish): void {
  if (offer.isDiscontinued) throw discontinued(offer);
  const fault = unitFault(minStock ?? 0, offer.sold.unit);
  if (fault) throw invalidFields({ available_value: fault });
  if (maxPrice !== null && (offer.price.net ?? offer.price.amount) < maxPrice)
    throw invalidFields({ price_value: 'watchdog.errors.price' });
}

function wishBlocks(
  { language, currency }: Viewer,
  { sold }: Offer,
  { minStock, maxPrice }: Wish,
): LetterBlock[] {
  const t = translator(language);
  const rows = [
    ...(minStock === null
      ? []
      : [
          {
            label: t('watchdog.form.stockValue'),
            value: formatQuantity({ quantity: minStock, sold_by: sold.unit }, language),
          },
        ]),
    ...(maxPrice === null
      ? []
      : [
          {
            label: t('watchdog.form.priceValue'),
            value: formatMoney(maxPrice, currency, language),
          },
        ]),
  ];
  return [{ kind: 'rows', rows }];
}

/** A product's page is shared by all new visitors, so its form has no one-time key. */
async function isDoubleTap({ db, clock }: Shop, wish: Wish): Promise<boolean> {
  const same = await db('watchdogs')
    .where({ product_id: wish.productId, email: wish.email, confirmed_at: null })
    .where({ min_stock: storedStock(wish), max_price: wish.maxPrice })
    .where('created_at', '>', clock.now() - MINUTE)
    .pluck('id');
  return same.length > 0;
}

/** True if it watches at once. Any address but the account's own must confirm from the mail. */
export async function addWatchdog(
  shop: Shop,
  viewer: Viewer,
  wish: Wish,
  account?: Account,
): Promise<boolean> {
  const offer = await requireVisibleOffer(shop, viewer, wish.productId);
  checkWish(offer, wish);
  const isOwn = account?.email === wish.email;
  if (!(await spendAllowance(shop, isOwn ? TO_ONESELF : TO_STRANGERS, wish.email))) throw tooMany();

  const { language } = viewer;
  // A customer's own prices are never mailed to another address.
  const tier = isOwn ? viewer.tier : 'retail';
  const t = translator(language);
  const token = randomToken();
  const key = isOwn ? 'watchdog.mail.started' : 'watchdog.mail.confirm';
  await transact(shop, async (shop) => {
    if (!isOwn && (await isDoubleTap(shop, wish))) return;
    await shop.db('watchdogs').insert({
      product_id: offer.id,
      account_id: isOwn ? account.id : null,
      email: wish.email,
      language,
      tier,
      min_stock: storedStock(wish),
      max_price: wish.maxPrice,
      token_hash: sha256(token),
      created_at: shop.clock.now(),
    });
    if (isOwn) await confirmWatchdog(shop, token);
    await queueLetter(shop, {
      to: wish.email,
      language,
      ...subjectOf(language, `${key}.subject`, { name: offer.name }),
      heading: t('watchdog.title'),
      usefulFor: UNCONFIRMED_LIFE,
      blocks: [
        { kind: 'paragraph', text: t(`${key}.text`, { name: offer.name }) },
        ...wishBlocks(viewer, offer, wish),
        {
          kind: 'button',
          text: t(`${key}.button`),
          url: publicUrl(shop, language, `${WATCHDOG_PATH}/${token}`),
        },
      ],
    });
  });
  return isOwn;
}

export async function findWatchdog({ db }: Shop, token = ''): Promise<Watchdog | undefined> {
  return db('watchdogs')
    .where({ token_hash: sha256(token) })
    .first();
}

/** It replaces the address's earlier watchdog of the same product. */
export async function confirmWatchdog(shop: Shop, token?: string): Promise<void> {
  await transact(shop, async (shop) => {
    const { id, email, product_id } = found(await findWatchdog(shop, token));
    await shop.db('watchdogs').where({ email, product_id }).whereNot({ id }).delete();
    await shop.db('watchdogs').where({ id }).update({ confirmed_at: shop.clock.now() });
    // The wish may have come true while the mail lay unread.
    await markChanged(shop);
  });
}

export async function cancelWatchdog({ db }: Shop, token = ''): Promise<void> {
  await db('watchdogs')
    .where({ token_hash: sha256(token) })
    .delete();
}

async function sweepWatchdogs({ db, clock }: Shop): Promise<void> {
  await sweepRows(db, { table: 'watchdogs' }, (watchdogs) =>
    watchdogs.whereNull('confirmed_at').where('created_at', '<', clock.now() - UNCONFIRMED_LIFE),
  );
  await sweepRows(db, { table: 'watchdogs' }, (watchdogs) =>
    watchdogs.where('created_at', '<', clock.now() - LIFE),
  );
}

export const watchdogsSweepJob = defineJob('watchdogs.sweep', sweepWatchdogs, { every: DAY });
