import { saveWebhook } from '../../shop/integrations';
import type { Shop } from '../../shop/shop';

/** Switched off, since the demo has nobody to tell. */
export async function addDemoWebhook(shop: Shop): Promise<void> {
  await saveWebhook(shop, {
    url: 'https://sklad.example/webhook',
    events: ['order.placed', 'order.cancelled', 'stock.updated'],
    active: false,
  });
}
