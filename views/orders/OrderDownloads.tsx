import type { ReactElement } from 'react';
import { isGiftCardLine } from '../../src/common/gift-cards';
import { trackerPath } from '../../src/common/paths';
import type { Downloads } from '../../src/shop/documents';
import type { Attachment } from '../../src/shop/guides';
import type { Order } from '../../src/shop/orders';
import { Alert } from '../../src/ui/Alert';
import { useLocale } from '../../src/ui/locale';
import { AttachmentList } from '../guides/AttachmentList';
import { LinkLines } from './LinkLines';

export function OrderFiles({
  order,
  attachments,
}: {
  order: Order;
  attachments: Attachment[];
}): ReactElement | null {
  if (attachments.length === 0) return null;
  const pathOf = (id: number): string => `${trackerPath(order.reference)}/subory/${id}`;
  return <AttachmentList attachments={attachments} pathOf={pathOf} />;
}

export function OrderDownloads({
  order,
  downloads: { guides, attachments },
}: {
  order: Order;
  downloads: Downloads;
}): ReactElement | null {
  const { t } = useLocale();
  const isWaiting =
    order.state === 'placed' && ['unpaid', 'partly_paid'].includes(order.payment_state);
  if (isWaiting && order.lines.some((line) => line.is_download)) {
    const hasFiles = order.lines.some((line) => line.is_download && !isGiftCardLine(line));
    return <Alert>{t(hasFiles ? 'orders.downloads.locked' : 'gift-cards.promise')}</Alert>;
  }
  if (guides.length + attachments.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t('orders.downloads.title')}</h2>
      <LinkLines
        icon="book-open"
        lines={guides.map(({ id, title }) => ({
          name: title,
          note: t('orders.downloads.guide'),
          path: `${trackerPath(order.reference)}/navody/${id}`,
        }))}
      />
      <OrderFiles order={order} attachments={attachments} />
    </section>
  );
}
