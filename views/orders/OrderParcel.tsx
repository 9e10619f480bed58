import type { ReactElement } from 'react';
import { CARRIER_COMPANIES, companyName } from '../../src/common/delivery';
import { sentParcelNumber } from '../../src/common/parcels';
import type { Order } from '../../src/shop/orders';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';

/** Personal pickup and the owner's own deliveries have no parcel to follow. */
export function OrderParcel({
  order,
  state,
  url,
}: {
  order: Order;
  state?: string;
  url?: string;
}): ReactElement | null {
  const { t } = useLocale();
  const { company } = order;
  const barcode = sentParcelNumber(order);
  if (company === null || !CARRIER_COMPANIES.includes(company) || !barcode) return null;
  return (
    <section className="card row between">
      <div>
        <h2>{companyName(t, company, order.company_name)}</h2>
        <p className="muted">
          {t('orders.parcel.number')}: <strong>{barcode}</strong>
        </p>
        {state && <p>{t(`dispatch.state.${state}`)}</p>}
      </div>
      {url && (
        <LinkButton icon="external-link" href={url} target="_blank" rel="noreferrer">
          {t('orders.parcel.track')}
        </LinkButton>
      )}
    </section>
  );
}
