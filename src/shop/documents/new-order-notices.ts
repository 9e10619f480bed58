/** How the owner hears of new orders: a mail for each, one for each day, or none. */
import { buyerName } from '../../common/addresses';
import { DAY, type Day, addDays, formatDate, startOfDay } from '../../common/dates';
import type { Letter, LetterBlock, LetterRow } from '../../common/letters';
import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { type Minor, formatMoney, sum } from '../../common/money';
import { found } from '../../common/refusal';
import { type JobCall, defineJob } from '../../platform/jobs';
import { translator } from '../../platform/translations';
import { publicUrl, sendLetter } from '../mail';
import { type OrderRow, findOrder } from '../orders';
import type { Shop } from '../shop';
import { deliveryBlocks, itemBlocks } from './order-mails/blocks';

const MOST_LISTED = 100;
const language: Language = DEFAULT_LANGUAGE;

type ListedOrder = Pick<OrderRow, 'number' | 'billing_address' | 'total' | 'currency' | 'state'>;

function mailOwner(
  shop: Shop,
  subject: string,
  blocks: LetterBlock[],
  path: string,
  call: JobCall,
): Promise<void> {
  const text = translator(language)('admin-orders.notice.open');
  const button: LetterBlock = { kind: 'button', text, url: publicUrl(shop, language, path) };
  const to = shop.settings['shop.email'];
  const letter: Letter = { to, language, subject, heading: subject, blocks: [...blocks, button] };
  return sendLetter(shop, letter, { ...call, usefulFor: DAY });
}

async function sendNewOrderNotice(shop: Shop, job: { orderId: number }): Promise<void> {
  const order = found(await findOrder(shop, { id: job.orderId }));
  const t = translator(language);
  const money = (amount: Minor): string => formatMoney(amount, order.currency, language);
  const mail = { shop, order, refund: undefined, refunds: [], documents: [], t, money };
  const buyer = [buyerName(order.billing_address), order.email, order.phone].filter(Boolean);
  await mailOwner(
    shop,
    t('admin-orders.notice.one', { number: String(order.number), total: money(order.total) }),
    [{ kind: 'paragraph', text: buyer.join(' · ') }, ...itemBlocks(mail), ...deliveryBlocks(mail)],
    `/admin/orders/${order.id}`,
    { job: 'orders.notice', payload: job },
  );
}

export const ordersNoticeJob = defineJob('orders.notice', sendNewOrderNotice, { outward: true });

function digestBlocks(orders: ListedOrder[]): LetterBlock[] {
  const t = translator(language);
  const rows = orders.slice(0, MOST_LISTED).map((order) => ({
    label: `${order.number} ${buyerName(order.billing_address)}`,
    value:
      order.state === 'cancelled'
        ? t('admin-orders.event.cancelled')
        : formatMoney(order.total, order.currency, language),
  }));
  const standing = orders.filter((order) => order.state !== 'cancelled');
  const totals = [...groupBy(standing, (order) => order.currency)].map(
    ([currency, group]): LetterRow => ({
      label: t('admin-orders.notice.total', { currency }),
      value: formatMoney(sum(group.map((order) => order.total)), currency, language),
      strong: true,
    }),
  );
  const blocks: LetterBlock[] = [{ kind: 'rows', rows: [...rows, ...totals] }];
  if (orders.length > rows.length) {
    blocks.push({ kind: 'note', text: t('admin-orders.notice.first', { limit: MOST_LISTED }) });
  }
  return blocks;
}

async function sendOrderDigest(shop: Shop, { day }: { day: Day }): Promise<void> {
  if (shop.settings['mail.new_orders'] === 'none') return;
  const orders = await shop
    .db('orders')
    .whereBetween('created_at', [startOfDay(day), startOfDay(addDays(day, 1)) - 1])
    .orderBy(['created_at', 'id'])
    .select('number', 'billing_address', 'total', 'currency', 'state');
  const values = { day: formatDate(day), total: orders.length };
  const subject = translator(language)('admin-orders.notice.day', values);
  const call: JobCall = { job: 'orders.digest', payload: { day } };
  await mailOwner(shop, subject, digestBlocks(orders), '/admin/orders', call);
}

export const ordersDigestJob = defineJob('orders.digest', sendOrderDigest, { outward: true });
