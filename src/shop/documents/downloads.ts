import { isPresent, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { type Attachment, loadAttachments } from '../guides';
import { type Order, amountDue, listRefundedLines } from '../orders';
import { quantityLeft } from '../pricing';
import type { Shop } from '../shop';

export interface BoughtGuide {
  id: number;
  title: string;
}

export interface Downloads {
  guides: BoughtGuide[];
  /** Those bought by themselves, and those of the guides. */
  attachments: Attachment[];
}

/** The products of a paid order, with the parts of its sets, that have not been taken back. */
async function keptProductIds(shop: Shop, order: Order): Promise<number[]> {
  const isPaid = order.paid_at !== null && amountDue(order) === 0;
  if (!isPaid || order.state === 'cancelled') return [];
  const refunded = await listRefundedLines(shop, order.id);
  return order.lines
    .filter((line) => quantityLeft(line, refunded) > 0)
    .flatMap((line) => [line.product_id, ...line.parts.map((part) => part.id)])
    .filter(isPresent);
}

/** A guide that has been withdrawn since stays with whoever bought it. */
async function guidesOf({ db }: Shop, language: Language, ids: number[]): Promise<BoughtGuide[]> {
  return db('guides as g')
    .join('guide_texts as home', (on) =>
      on.on('home.guide_id', 'g.id').onVal('home.language', DEFAULT_LANGUAGE),
    )
    .leftJoin('guide_texts as own', (on) =>
      on.on('own.guide_id', 'g.id').onVal('own.language', language),
    )
    .whereIn('g.product_id', ids)
    .orderBy('g.id')
    .select<BoughtGuide[]>('g.id', db.raw("coalesce(nullif(own.title, ''), home.title) as title"));
}

/** What the order's reference opens, with or without an account. */
export async function loadDownloads(
  shop: Shop,
  order: Order,
  language: Language,
): Promise<Downloads> {
  const productIds = await keptProductIds(shop, order);
  if (productIds.length === 0) return { guides: [], attachments: [] };
  const guides = await guidesOf(shop, language, productIds);
  const bought = await shop
    .db('products')
    .whereIn('id', productIds)
    .whereNotNull('attachment_id')
    .orderBy('id')
    .pluck('attachment_id');
  const ofGuides = await shop
    .db('guide_attachments')
    .whereIn(
      'guide_id',
      guides.map((guide) => guide.id),
    )
    .orderBy(['guide_id', 'position'])
    .pluck('attachment_id');
  return { guides, attachments: await loadAttachments(shop, unique([...bought, ...ofGuides])) };
}
