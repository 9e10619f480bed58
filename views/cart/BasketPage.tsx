import type { ReactElement } from 'react';
import CartEditor from '../../islands/cart/CartEditor.island';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import type { Quote } from '../../src/shop/cart';
import type { Offer } from '../../src/shop/catalog';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Form } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';
import { FreeDelivery, Gifts, Services } from './BasketExtras';
import { BasketLine, RemovedBasketLine, type RemovedLine } from './BasketLine';
import { CartMessages, CartSteps, NextStep } from './CartSteps';
import { CartTotals } from './CartTotals';
import { CodeBox } from './CodeBox';
import { DealHints } from './DealHints';
import { QuickOrderLink } from './QuickOrderPage';

interface BasketProps {
  quote: Quote;
  /** The products that the cart's sets are made of. */
  parts: Offer[];
  messages: string[];
  removed?: RemovedLine;
  hasGiftCards: boolean;
  state?: FormState;
}

function Lines({ quote, parts, removed }: BasketProps): ReactElement | null {
  const lines = quote.items.map((item) => <BasketLine key={item.key} item={item} parts={parts} />);
  if (removed)
    lines.splice(removed.position, 0, <RemovedBasketLine key="removed" line={removed} />);
  return lines.length > 0 ? <ul className="card basket bare-list">{lines}</ul> : null;
}

function EmptyBasket(props: BasketProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <Form id="basket" action={href(PATHS.cart)} state={props.state}>
      <CartMessages messages={props.messages} />
      <Lines {...props} />
      <EmptyState icon="shopping-bag" title={t('cart.empty.title')} text={t('cart.empty.text')}>
        <LinkButton look="primary" href={href('/')} data-back-to-shopping="">
          {t('cart.backToShopping')}
        </LinkButton>
        <QuickOrderLink viewer={props.quote.viewer} />
      </EmptyState>
    </Form>
  );
}

export function Basket(props: BasketProps): ReactElement {
  const { t, href } = useLocale();
  const { quote, messages, state } = props;
  if (quote.items.length === 0) return <EmptyBasket {...props} />;
  const isShort = quote.items.some((item) => item.available !== null);
  return (
    <Form id="basket" className="checkout" action={href(PATHS.cart)} state={state}>
      {/* Enter in a field presses a form's first button, which must not be a trash icon. */}
      <button className="visually-hidden" tabIndex={-1} aria-hidden="true" />
      <div className="stack">
        <CartMessages messages={messages} />
        {isShort && <Alert tone="danger">{t('cart.stockExcess')}</Alert>}
        <Lines {...props} />
        <DealHints quote={quote} />
        <Gifts quote={quote} />
        <Services quote={quote} />
      </div>
      <div className="card stack checkout-side">
        <h2>{t('cart.summary')}</h2>
        <FreeDelivery quote={quote} />
        <CartTotals quote={quote} />
        <CodeBox quote={quote} hasGiftCards={props.hasGiftCards} />
        <Button
          look="primary"
          size="large"
          name="proceed"
          value="1"
          id="continue"
          disabled={isShort}
          data-plain=""
        >
          {t('cart.continue')}
        </Button>
        <NextStep path={PATHS.cartShipping} isOpen={!isShort} />
        <QuickOrderLink viewer={quote.viewer} />
        <LinkButton look="quiet" icon="arrow-left" href={href('/')} data-back-to-shopping="">
          {t('cart.backToShopping')}
        </LinkButton>
      </div>
    </Form>
  );
}

export function BasketPage(props: BasketProps): ReactElement {
  return (
    <CartSteps current={1}>
      <CartEditor>
        <Basket {...props} />
      </CartEditor>
    </CartSteps>
  );
}
