import type { ReactElement } from 'react';
import type { AnalyticsEvent } from '../../src/common/analytics';
import { marketOf } from '../../src/common/markets';
import { scriptJson } from '../../src/common/text';
import type { Offer } from '../../src/shop/catalog';
import { useLocale } from '../../src/ui/locale';
import { viewItemList } from './events';

/** Enters the data layer once, when the page loads or when a fragment brings it. */
export function PageEvent({ event }: { event: AnalyticsEvent }): ReactElement {
  return (
    <script
      type="application/json"
      data-event=""
      dangerouslySetInnerHTML={{ __html: scriptJson(event) }}
    />
  );
}

export function ListEvent({ name, offers }: { name: string; offers: Offer[] }): ReactElement {
  const { currency } = marketOf(useLocale().language);
  return <PageEvent event={viewItemList(currency, name, offers)} />;
}
