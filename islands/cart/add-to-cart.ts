import { LAST_ADD_LOCATION } from '../../src/common/cart-json';
import { CallFailure, showFailure } from '../core/api';
import { store } from '../core/browser-storage';
import { changeCart } from './change-cart';
import { announceAdd } from './header-cart';

/** The key of an add whose answer never came. Sent again, it cannot count twice. */
const unansweredKeys = new Map<string, string>();

async function add(form: HTMLFormElement): Promise<void> {
  const body = new FormData(form);
  const goods = [...body].join();
  const key = unansweredKeys.get(goods) ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
  body.set('key', key);
  try {
    const cart = await changeCart('/api/cart/add', body);
    unansweredKeys.delete(goods);
    store(LAST_ADD_LOCATION, location.pathname + location.search);
    announceAdd(cart.messages[0]);
  } catch (error) {
    if (error instanceof CallFailure && error.refusal.code === 'offline')
      unansweredKeys.set(goods, key);
    showFailure(error);
  }
}

function onSubmit(event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  if (!form.hasAttribute('data-add-to-cart')) return;
  event.preventDefault();
  const button = event.submitter ?? form;
  if (button.ariaBusy) return;
  button.ariaBusy = 'true';
  void add(form).finally(() => (button.ariaBusy = null));
}

/** Every `AddToCartForm` works in place. On a slow line React would make that seconds later. */
export function startAddToCart(): void {
  document.addEventListener('submit', onSubmit, { capture: true });
}
