import type { ReactElement } from 'react';
import { formatQuantity, perUnit } from '../../src/common/measures';
import type { Minor } from '../../src/common/money';
import { isListedLine, lineText } from '../../src/common/order-status';
import { amountOf } from '../../src/common/quantities';
import { totalsOfOrder, totalsRows } from '../../src/common/totals';
import type { LineProduct, Order, OrderLine } from '../../src/shop/orders';
import { Badge } from '../../src/ui/Badge';
import { Facts } from '../../src/ui/Facts';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { LineOptions } from '../options/LineOptions';

interface OrderItemsProps {
  /** What is owed back depends on the buyer's paying for the parcel. */
  awaitsCollection: boolean;
  order: Order;
  products: Map<number, LineProduct>;
}

interface ItemRowProps {
  line: OrderLine;
  product: LineProduct | undefined;
  money: (amount: Minor) => string;
}

/** On a phone the narrow columns give way to a row that expands. */
function ItemRow({ line, product, money }: ItemRowProps): ReactElement {
  const { t, href, language } = useLocale();
  const text = lineText(t, line);
  const quantity = formatQuantity(line, language);
  return (
    <tr>
      <td>
        <div className="order-item">
          <Image picture={product?.picture} alt="" width={56} className="thumb" />
          <div>
            {product?.path ? <a href={href(product.path)}>{line.name}</a> : line.name}{' '}
            {text && <Badge>{text}</Badge>}
            <LineOptions options={line.options} isNoWithdrawal={line.no_withdrawal} />
            <details className="narrow-only">
              <summary>{`${quantity} × ${money(line.unit_price)}`}</summary>
              <Facts
                facts={[
                  line.product_id !== null && {
                    label: t('orders.table.id'),
                    value: line.product_id,
                  },
                  {
                    label: t('orders.table.unitPrice'),
                    value: perUnit(money(line.unit_price), line.sold_by),
                  },
                  { label: t('ui.quantity.label'), value: quantity },
                ]}
              />
            </details>
          </div>
        </div>
      </td>
      <td className="numeric wide-only muted">{line.product_id}</td>
      <td className="numeric wide-only">{perUnit(money(line.unit_price), line.sold_by)}</td>
      <td className="numeric wide-only">{quantity}</td>
      <td className="numeric">{money(amountOf(line.unit_price, line.quantity))}</td>
    </tr>
  );
}

export function OrderItems({ order, products, awaitsCollection }: OrderItemsProps): ReactElement {
  const locale = useLocale();
  const { t } = locale;
  const money = (amount: Minor): string => locale.money(amount, order.currency);
  return (
    <section className="card stack">
      <h2>{t('orders.items')}</h2>
      <table className="order-items">
        <thead>
          <tr>
            <th>{t('orders.table.item')}</th>
            <th className="numeric wide-only">{t('orders.table.id')}</th>
            <th className="numeric wide-only">{t('orders.table.unitPrice')}</th>
            <th className="numeric wide-only">{t('ui.quantity.label')}</th>
            <th className="numeric">{t('orders.table.total')}</th>
          </tr>
        </thead>
        <tbody>
          {order.lines.filter(isListedLine).map((line) => (
            <ItemRow
              key={line.id}
              line={line}
              product={products.get(line.product_id ?? 0)}
              money={money}
            />
          ))}
        </tbody>
      </table>
      <div className="order-totals">
        <Facts
          facts={[
            ...totalsRows(t, money, totalsOfOrder(order)),
            order.credited > 0 &&
              order.state !== 'cancelled' && {
                label: t('orders.totals.credited'),
                value: money(-order.credited),
              },
            order.paid > order.paid_by_gift_card && {
              label: t('orders.totals.paid'),
              value: money(order.paid),
            },
            order.refunded > 0 && {
              label: t('orders.totals.refunded'),
              value: money(order.refunded),
            },
            order.refund_due > 0 && {
              label: t(awaitsCollection ? 'claims.fact.refundIfPaid' : 'orders.totals.refundDue'),
              value: money(order.refund_due),
            },
          ]}
        />
      </div>
    </section>
  );
}
