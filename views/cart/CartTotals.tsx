import type { ReactElement } from 'react';
import { formatLine } from '../../src/common/measures';
import { quoteRows } from '../../src/common/totals';
import type { Quote } from '../../src/shop/cart';
import { Alert } from '../../src/ui/Alert';
import { Facts } from '../../src/ui/Facts';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { LineOptions } from '../options/LineOptions';

export function CartTotals({ quote }: { quote: Quote }): ReactElement {
  const { t, money } = useLocale();
  const { voucherLoss } = quote;
  return (
    <>
      <Facts facts={quoteRows(t, money, quote)} />
      {voucherLoss > 0 && (
        <Alert tone="warning">{t('cart.voucher.loss', { amount: money(voucherLoss) })}</Alert>
      )}
    </>
  );
}

/** What is being ordered, beside steps 2 and 3. */
export function CartSummary({ quote }: { quote: Quote }): ReactElement {
  const { t, money, language } = useLocale();
  return (
    <>
      <h2>{t('cart.summary')}</h2>
      <ul className="summary-lines stack tight bare-list">
        {quote.priced.lines.map((line, index) => (
          <li key={index}>
            {line.offer && (
              <Image picture={line.offer.picture} alt="" width={48} className="thumb" />
            )}
            <span>
              {line.offer
                ? formatLine({ ...line, sold_by: line.offer.sold.unit }, language)
                : line.name}
              <LineOptions options={line.options} isNoWithdrawal={line.isNoWithdrawal} />
            </span>
            <span className="numeric">
              {line.kind === 'gift' ? t('orders.gift') : money(line.amount)}
            </span>
          </li>
        ))}
      </ul>
      <hr />
      <CartTotals quote={quote} />
    </>
  );
}
