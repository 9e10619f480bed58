import type { ReactElement } from 'react';
import OrderForm, { type OrderFormProps } from '../../islands/cart/OrderForm.island';
import { companyName, paymentName } from '../../src/common/delivery';
import { isDigitalContent } from '../../src/common/gift-cards';
import type { Picture } from '../../src/common/images';
import type { Quote } from '../../src/shop/cart';
import { useLocale } from '../../src/ui/locale';
import { GuaranteeNotice } from '../content/GuaranteeNotice';
import { CartMessages, CartSteps } from './CartSteps';
import { CartSummary } from './CartTotals';

interface DetailsPageProps extends Omit<OrderFormProps, 'seen' | 'hasDownload' | 'children'> {
  quote: Quote;
  messages: string[];
  guarantee?: Picture;
}

export function DetailsPage({
  quote,
  messages,
  guarantee,
  ...formProps
}: DetailsPageProps): ReactElement {
  const { t } = useLocale();
  const { delivery, branch, payment } = quote;
  const hasDownload = quote.items.some((item) => isDigitalContent(item.offer));
  const choices = [
    delivery && companyName(t, delivery.company, delivery.name),
    branch?.name,
    paymentName(t, payment?.id ?? null),
  ];
  return (
    <CartSteps current={3}>
      <CartMessages messages={messages} />
      <OrderForm {...formProps} seen={quote.fingerprint} hasDownload={hasDownload}>
        <CartSummary quote={quote} />
        <small className="muted">{choices.filter(Boolean).join(' · ')}</small>
        {guarantee && <GuaranteeNotice artwork={guarantee} />}
      </OrderForm>
    </CartSteps>
  );
}
