import type { ReactElement } from 'react';
import { type Address, addressLines, formatPostcode, fullName } from '../../src/common/addresses';
import { companyNumberLines } from '../../src/common/company-numbers';
import { formatPhone } from '../../src/common/contacts';
import { CARRIER_COMPANIES, companyName, paymentName } from '../../src/common/delivery';
import { homeDeliveryOf } from '../../src/common/destination';
import type { Order } from '../../src/shop/orders';
import { useLocale } from '../../src/ui/locale';

/** Nothing is shown when there are no lines. */
function Detail({
  title,
  lines,
}: {
  title: string;
  lines: (string | false)[];
}): ReactElement | null {
  const text = lines.filter(Boolean).join('\n');
  if (!text) return null;
  return (
    <div>
      <dt>{title}</dt>
      <dd>{text}</dd>
    </div>
  );
}

export function OrderDetails({ order }: { order: Order }): ReactElement {
  const { t } = useLocale();
  const { billing_address: billing, company } = order;
  const point = company !== null && CARRIER_COMPANIES.includes(company) ? order.pickup_point : null;
  const home = homeDeliveryOf(order);
  const withCountry = (address: Address): string[] => [
    ...addressLines(address),
    t(`ui.country.${address.country}`),
  ];
  const gifts = order.lines.filter((line) => line.kind === 'gift').map((line) => line.name);
  return (
    <section className="card stack">
      <h2>{t('orders.deliveryAndPayment')}</h2>
      <dl className="grid order-details">
        <Detail
          title={t('orders.deliveryMethod')}
          lines={[company !== null && companyName(t, company, order.company_name)]}
        />
        <Detail
          title={t('orders.pickupPoint')}
          lines={
            point ? [point.name, point.street, `${formatPostcode(point.zip)} ${point.city}`] : []
          }
        />
        <Detail title={t('orders.paymentMethod')} lines={[paymentName(t, order.payment)]} />
        <Detail
          title={t('cart.form.contactTitle')}
          lines={[
            company !== null && !home && fullName(order.delivery_address),
            order.email,
            formatPhone(order.phone),
          ]}
        />
        <Detail title={t('orders.deliveryAddress')} lines={home ? withCountry(home) : []} />
        <Detail
          title={t('orders.billingAddress')}
          lines={[...withCountry(billing), ...companyNumberLines(t, billing)]}
        />
        <Detail title={t('orders.gift')} lines={gifts} />
        <Detail title={t('orders.note')} lines={[order.note]} />
      </dl>
    </section>
  );
}
