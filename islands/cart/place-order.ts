import type { AnalyticsEvent } from '../../src/common/analytics';
import { localPath } from '../../src/common/markets';
import { trackerPath } from '../../src/common/paths';
import type { Conversion } from '../../src/common/tags';
import { CallFailure, call, showFailure } from '../core/api';
import { wake } from '../core/loader';
import { leaveFor } from '../core/leave-for';
import { pageLanguage } from '../core/page';
import { showPage } from '../core/show-page';
import { ORDER_REFUSED } from './order-refused';

interface Placed {
  data: string;
  event?: AnalyticsEvent;
  conversion?: Conversion;
  page?: string;
}

/** Refusals that are about the cart, not the form. The server's own page shows what changed. */
const CART_REFUSALS = ['cart_changed', 'stock_excess', 'shipping_required', 'cart_empty'];

async function showTracker({ data, event, conversion = {}, page }: Placed): Promise<void> {
  const address = localPath(pageLanguage(), trackerPath(data));
  // A tag that runs in this document must never see the tracker's address.
  if (page && !window.reportPurchase) return showPage(address, page);
  // The order stands, whatever a tag throws.
  if (event) await window.reportPurchase?.(event, conversion).catch(() => undefined);
  await leaveFor(address);
  // The browser has brought back the form of an order that is placed.
  location.reload();
}

async function showRefusal(
  form: HTMLFormElement,
  island: HTMLElement,
  failure: CallFailure,
): Promise<void> {
  const { code } = failure.refusal;
  if (CART_REFUSALS.includes(code)) return form.submit();
  // Asked for without a connection, React would stay away for good.
  if (code !== 'offline') await wake(island);
  if (island.dataset.state === 'ready')
    form.dispatchEvent(new CustomEvent(ORDER_REFUSED, { detail: failure.refusal }));
  else if (code === 'offline') showFailure(failure);
  else form.submit();
}

export async function placeOrder(form: HTMLFormElement, island: HTMLElement): Promise<void> {
  if (form.matches(':invalid')) void wake(island);
  const body = new FormData(form);
  body.set('withPage', '1');
  try {
    await showTracker(await call<Placed>('/api/cart/submit', body));
  } catch (error) {
    if (!(error instanceof CallFailure)) throw error;
    await showRefusal(form, island, error);
  }
}
