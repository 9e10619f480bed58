import type { ReactElement } from 'react';
import CartEditor from '../../islands/cart/CartEditor.island';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import type { Quote } from '../../src/shop/cart';
import type { Offer } from '../../src/shop/catalog';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { useLocale } from '../../src/ui/locale';
import { FreeDelivery, Gifts, Services, VoucherBox } from './BasketExtras';
import { BasketLine } from './BasketLine';
import { CartMessages, CartSteps } from './CartSteps';
import { CartTotals } from './CartTotals';

interface BasketProps {
  quote: Quote;
  /** The products that the cart's sets are made of. */
  parts: Offer[];
  messages: string[];
  voucherForm?: FormState;
}

export function Basket({ quote, parts, messages, voucherForm }: BasketProps): ReactElement {
  const { t, href } = useLocale();
  const isShort = quote.items.some((item) => item.available !== null);
  if (quote.items.length === 0) {
    return (
      <>
        <CartMessages messages={messages} />
        <EmptyState icon="shopping-bag" title={t('cart.empty.title')} text={t('cart.empty.text')}>
          <LinkButton look="primary" href={href('/')} data-back-to-shopping="">
            {t('cart.backToShopping')}
          </LinkButton>
        </EmptyState>
      </>
    );
  }
  return (
    <div className="checkout">
      <div className="stack">
        <CartMessages messages={messages} />
        {isShort && <Alert tone="danger">{t('cart.stockExcess')}</Alert>}
        <ul className="card basket bare-list">
          {quote.items.map((item) => (
            <BasketLine key={item.offer.id} item={item} parts={parts} />
          ))}
        </ul>
        <Gifts quote={quote} />
        <Services quote={quote} />
      </div>
      <div className="card stack checkout-side">
        <h2>{t('cart.summary')}</h2>
        <FreeDelivery quote={quote} />
        <CartTotals quote={quote} />
        <VoucherBox quote={quote} state={voucherForm} />
        {isShort ? (
          <Button look="primary" size="large" disabled>
            {t('cart.continue')}
          </Button>
        ) : (
          <LinkButton look="primary" size="large" href={href(PATHS.cartShipping)} id="continue">
            {t('cart.continue')}
          </LinkButton>
        )}
        <LinkButton look="quiet" icon="arrow-left" href={href('/')} data-back-to-shopping="">
          {t('cart.backToShopping')}
        </LinkButton>
      </div>
    </div>
  );
}

export function BasketPage(props: BasketProps): ReactElement {
  return (
    <CartSteps current={1}>
      <CartEditor page={PATHS.cart}>
        <Basket {...props} />
      </CartEditor>
    </CartSteps>
  );
}
