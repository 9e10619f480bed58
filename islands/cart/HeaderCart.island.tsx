import type { ReactElement } from 'react';
import { toMinor } from '../../src/common/money';
import { PATHS } from '../../src/common/paths';
import { Icon } from '../../src/ui/Icon';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { useCart } from './store';

interface HeaderCartProps {
  quantity: number;
  total: number;
}

function HeaderCart(atLoad: HeaderCartProps): ReactElement {
  const { t, href, money } = useLocale();
  const { cart, animated } = useCart();
  const { quantity, total } = cart ?? atLoad;
  return (
    <a
      className={classes('button primary header-cart', animated && 'animated')}
      href={href(PATHS.cart)}
    >
      <Icon name="shopping-bag" />
      <span className="visually-hidden">{t('cart.header.label')}</span>
      {quantity > 0 && <span className="header-cart-count">{quantity}</span>}
      <span className="header-cart-total">{money(toMinor(total))}</span>
    </a>
  );
}

export default island(HeaderCart, {
  name: 'cart/HeaderCart',
  wake: 'cart',
  texts: ['cart.header'],
});
