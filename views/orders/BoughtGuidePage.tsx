import type { ReactElement } from 'react';
import { trackerPath } from '../../src/common/paths';
import type { GuideContent } from '../../src/shop/guides';
import type { Order } from '../../src/shop/orders';
import { LinkButton } from '../../src/ui/Button';
import { Prose } from '../../src/ui/Prose';
import { useLocale } from '../../src/ui/locale';
import { Materials } from '../guides/Materials';
import { OrderFiles } from './OrderDownloads';

interface BoughtGuidePageProps {
  order: Order;
  title: string;
  content: GuideContent;
}

export function BoughtGuidePage({ order, title, content }: BoughtGuidePageProps): ReactElement {
  const { t, href } = useLocale();
  const { materials, attachments, body } = content;
  return (
    <article className="container page stack tracker">
      <p>
        <LinkButton look="quiet" icon="arrow-left" href={href(trackerPath(order.reference))}>
          {t('orders.title', { number: order.number })}
        </LinkButton>
      </p>
      <h1>{title}</h1>
      {materials.length + attachments.length > 0 && (
        <section className="card stack">
          <h2>{t('orders.downloads.needed')}</h2>
          {materials.length > 0 && <Materials materials={materials} />}
          <OrderFiles order={order} attachments={attachments} />
        </section>
      )}
      <Prose html={body} />
    </article>
  );
}
