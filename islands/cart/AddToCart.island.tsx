import type { ReactElement, ReactNode, SubmitEvent } from 'react';
import { LAST_ADD_LOCATION } from '../../src/common/cart-json';
import { PATHS } from '../../src/common/paths';
import { useLocale } from '../../src/ui/locale';
import { CallFailure, showFailure } from '../core/api';
import { store } from '../core/browser-storage';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { animateCart, changeCart } from './store';

/** The key of an add whose answer never came. Sent again, it cannot count twice. */
const unansweredKeys = new WeakMap<HTMLFormElement, string>();

/** Enhances every form inside it that has `data-add-to-cart`, however many there are. */
function AddToCart({ children }: { children: ReactNode }): ReactElement {
  const { t, href } = useLocale();

  async function add(form: HTMLFormElement): Promise<void> {
    const body = new FormData(form);
    const key = unansweredKeys.get(form) ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    body.set('key', key);
    try {
      const cart = await changeCart('/api/cart/add', body);
      unansweredKeys.delete(form);
      animateCart();
      store(LAST_ADD_LOCATION, location.pathname + location.search);
      const link = { text: t('cart.add.view'), href: href(PATHS.cart) };
      const [warning] = cart.messages;
      showToast(warning ?? t('cart.add.done'), { tone: warning ? 'warning' : 'success', link });
    } catch (error) {
      if (error instanceof CallFailure && error.refusal.code === 'offline')
        unansweredKeys.set(form, key);
      showFailure(error);
    }
  }

  function onSubmit(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    if (!form.hasAttribute('data-add-to-cart')) return;
    event.preventDefault();
    const button = event.nativeEvent.submitter ?? form;
    if (button.ariaBusy) return;
    button.ariaBusy = 'true';
    void add(form).finally(() => (button.ariaBusy = null));
  }

  return (
    <div className="contents" onSubmit={onSubmit}>
      {children}
    </div>
  );
}

export default island(AddToCart, {
  name: 'cart/AddToCart',
  texts: ['cart.add.done', 'cart.add.view'],
});
