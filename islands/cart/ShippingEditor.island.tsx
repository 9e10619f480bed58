import {
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
  type SyntheticEvent,
  useRef,
} from 'react';
import { PATHS } from '../../src/common/paths';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { useCartChanges } from './use-cart-changes';

/** Sends each choice of step 2 at once, then swaps in the page as the server has it. */
function ShippingEditor({ children }: { children: ReactNode }): ReactElement {
  const { href } = useLocale();
  const root = useRef<HTMLDivElement>(null);
  const { isUpdating, isUnderWay, send, settled } = useCartChanges(root, href(PATHS.cartShipping));

  function onInput(event: SyntheticEvent): void {
    const { name, value } = event.target as HTMLInputElement;
    if (name) void send('/api/cart/shipping', { [name]: value });
  }

  /** Going on waits for the choices under way, which would otherwise arrive after it. */
  function holdSubmit(event: SubmitEvent): void {
    if (!isUnderWay()) return;
    event.preventDefault();
    event.stopPropagation();
    const button = document.getElementById('continue');
    if (!button || button.ariaBusy) return;
    button.ariaBusy = 'true';
    void settled().then(() => {
      button.ariaBusy = null;
      document.getElementById('continue')?.click();
    });
  }

  return (
    <div
      ref={root}
      className="stack"
      data-updating={isUpdating || undefined}
      onInput={onInput}
      onSubmitCapture={holdSubmit}
    >
      {children}
    </div>
  );
}

export default island(ShippingEditor, { name: 'cart/ShippingEditor' });
