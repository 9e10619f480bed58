import type { ReactElement } from 'react';
import { CARRIER_COMPANIES, companyName } from '../../src/common/delivery';
import { sentParcelNumber } from '../../src/common/parcels';
import type { TrackedParcel } from '../../src/shop/dispatch';
import type { Order } from '../../src/shop/orders';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';

/** Personal pickup and the owner's own deliveries have no parcel to follow. */
export function OrderParcel({
  order,
  parcels,
}: {
  order: Order;
  parcels: TrackedParcel[];
}): ReactElement | null {
  const { t } = useLocale();
  const { company } = order;
  if (company === null || !CARRIER_COMPANIES.includes(company)) return null;
  if (!sentParcelNumber(order)) return null;
  const total = parcels.length;
  return (
    <section className="card stack">
      {parcels.map(({ number, url, last }, index) => (
        <div key={number} className="row between">
          <div>
            {index === 0 && <h2>{companyName(t, company, order.company_name)}</h2>}
            <p className="muted" id={`parcel-${index}`}>
              {t(`orders.parcel.${total > 1 ? 'oneOf' : 'number'}`, { position: index + 1, total })}
              : <strong>{number}</strong>
            </p>
            {last && <p>{t(`dispatch.state.${last.state}`)}</p>}
          </div>
          {url && (
            <LinkButton
              icon="external-link"
              href={url}
              target="_blank"
              rel="noreferrer"
              aria-describedby={`parcel-${index}`}
            >
              {t('orders.parcel.track')}
            </LinkButton>
          )}
        </div>
      ))}
      {total > 1 && Boolean(order.cash_to_collect) && <p>{t('orders.parcel.paidOnce')}</p>}
    </section>
  );
}
