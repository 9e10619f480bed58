import { addressLines, fullName } from '../../common/addresses';
import { formatDate, formatDateTime } from '../../common/dates';
import { destinationOf } from '../../common/destination';
import { groupBy, indexBy, isPresent } from '../../common/lists';
import { formatParts, formatQuantity, formatTimes } from '../../common/measures';
import { optionTexts } from '../../common/options';
import type { Translate } from '../../common/phrases';
import { slugify } from '../../common/text';
import { type PdfBlock, type Slip, writeSlips } from '../../formats/pdf';
import { translator } from '../../platform/translations';
import { type Viewer, loadOffers } from '../catalog';
import { type Parcel, listParcelLines, sumPieces } from '../dispatch';
import type { Order } from '../orders';
import type { Shop } from '../shop';
import { type PdfFile, deliveryFacts, writeShopPdf } from '../documents';
import { alongShelves } from '../suppliers';

const TICK_BOX = '☐';

function idsOf(parcels: Parcel[]): number[] {
  return parcels.map(({ order }) => order.id);
}

/** Products have today's names in the packer's language, whatever the buyers' were. */
export async function pickListPdf(shop: Shop, viewer: Viewer, parcels: Parcel[]): Promise<PdfFile> {
  const t = translator(viewer.language);
  const pieces = sumPieces(await listParcelLines(shop, idsOf(parcels)));
  const items = await alongShelves(shop, pieces);
  const productIds = items.map((item) => item.productId).filter(isPresent);
  const offers = indexBy(
    await loadOffers(shop, viewer, productIds),
    (offer): number | null => offer.id,
  );
  const hasShelves = items.some((item) => item.shelf);
  const head = ['item', ...(hasShelves ? ['shelf'] : []), 'code', 'orders', 'quantity'].map((key) =>
    t(`admin-dispatch.pick.${key}`),
  );
  const rows = items.map(({ productId, shelf, name, code, orderCount, ...item }) => ({
    cells: [
      offers.get(productId)?.name ?? name,
      ...(hasShelves ? [shelf] : []),
      code,
      `${orderCount}`,
      formatTimes(item, viewer.language),
      TICK_BOX,
    ],
  }));
  const numbers = parcels.map(({ order }) => order.number).join(', ');
  return writeShopPdf(shop, {
    language: viewer.language,
    title: t('admin-dispatch.pickList'),
    subtitle: formatDateTime(shop.clock.now()),
    createdAt: shop.clock.now(),
    blocks: [
      { kind: 'table', table: { head: [...head, ''], rows } },
      { kind: 'paragraph', title: t('admin.nav.orders'), text: numbers },
    ],
  });
}

/** Without prices, because a parcel is often a present. */
function slipOf({ settings }: Shop, order: Order): Slip {
  const t = translator(order.language);
  const rows = order.lines.map(({ kind, name, code, options, parts, quantity, sold_by }) => ({
    cells: [
      kind === 'gift' ? `${t('orders.gift')}: ${name}` : [name, ...optionTexts(options)].join('\n'),
      formatQuantity({ quantity, sold_by }, order.language),
      TICK_BOX,
    ],
    note: [code, ...formatParts({ parts, quantity }, order.language)].join('\n').trim(),
  }));
  const head = [t('documents.table.item'), t('documents.table.quantity'), ''];
  const contacts = [settings['shop.name'], settings['shop.email'], settings['shop.phone']];
  const destination = destinationOf(order);
  const parties = [
    { title: t('dispatch.slip.sender'), address: contacts.filter(Boolean) },
    {
      title: t('orders.deliveryAddress'),
      address: destination ? addressLines(destination) : [fullName(order.delivery_address)],
    },
  ];
  const blocks: PdfBlock[] = [
    { kind: 'parties', parties },
    { kind: 'facts', facts: deliveryFacts(t, order, order.tracking_number) },
    { kind: 'table', table: { head, rows } },
  ];
  if (order.note) blocks.push({ kind: 'paragraph', title: t('orders.note'), text: order.note });
  return {
    title: t('dispatch.slip.title', { number: order.number }),
    subtitle: t('dispatch.slip.ordered', { date: formatDate(order.created_at) }),
    blocks: [...blocks, { kind: 'paragraph', text: t('dispatch.slip.thanks') }],
  };
}

/** Each slip is in its buyer's language; `t` names the file. */
export async function packingSlipsPdf(
  shop: Shop,
  t: Translate,
  parcels: Parcel[],
): Promise<PdfFile> {
  const lines = groupBy(await listParcelLines(shop, idsOf(parcels)), (line) => line.order_id);
  const slips = parcels.map(({ order }) =>
    slipOf(shop, { ...order, lines: lines.get(order.id) ?? [] }),
  );
  const title = t('admin-dispatch.slips');
  return {
    name: `${slugify(title)}.pdf`,
    type: 'application/pdf',
    body: await writeSlips(title, slips),
  };
}
