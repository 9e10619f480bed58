import type { ReactElement, ReactNode } from 'react';
import HeaderCart from '../../islands/cart/HeaderCart.island';
import { useLocale } from '../../src/ui/locale';
import type { Frame } from './frame';

export function Storefront({
  frame,
  children,
}: {
  frame: Frame;
  children: ReactNode;
}): ReactElement {
  const { href } = useLocale();
  return (
    <>
      <header className="container row between">
        <a href={href('/')}>{frame.name}</a>
        <HeaderCart quantity={frame.cart.quantity} total={frame.cart.total} />
      </header>
      <main id="content">{children}</main>
    </>
  );
}
