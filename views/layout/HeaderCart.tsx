import type { ReactElement } from 'react';
import { toMinor } from '../../src/common/money';
import { PATHS } from '../../src/common/paths';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import type { Frame } from './frame';

/** They end the link, so that `src/web/layout/own-parts.ts` can put a visitor's own in their place. */
export function CartFigures({ cart: { quantity, total } }: Pick<Frame, 'cart'>): ReactElement {
  const { money } = useLocale();
  return (
    <>
      <span className="header-cart-count">{quantity > 0 && quantity}</span>
      <span className="header-cart-total">{money(toMinor(total))}</span>
    </>
  );
}

/** `islands/cart/header-cart.ts` keeps it up to date, and takes its texts from here. */
export function HeaderCart({ cart }: Pick<Frame, 'cart'>): ReactElement {
  const { t, href } = useLocale();
  return (
    <a
      className="button primary header-cart"
      href={href(PATHS.cart)}
      data-added={t('cart.add.done')}
      data-view={t('cart.add.view')}
    >
      <Icon name="shopping-bag" />
      <span className="visually-hidden">{t('cart.header.label')}</span>
      <CartFigures cart={cart} />
    </a>
  );
}
