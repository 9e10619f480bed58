import { consentText, subscribe, unsubscribe } from '../../shop/newsletter';
import type { Shop } from '../../shop/shop';

export async function addSubscribers(shop: Shop): Promise<void> {
  const consent = { language: 'sk', source: 'box', text: consentText(shop, 'sk') } as const;
  for (const name of ['eva', 'marek', 'zuzana']) {
    await subscribe(shop, { ...consent, email: `${name}@posta.example` });
  }
  await unsubscribe(shop, 'marek@posta.example', 'link');
}
