import type { Choice } from './choice';
import { type Command, SHOPPING_EVENTS, type StartTag, consentSignals, loadScript } from './tag';

declare global {
  interface Window {
    SEM?: Command;
  }
}

/** Seznam Event Measurement. Its script reports the page's view by itself, and has no queue. */
export const startSeznam: StartTag = ({ src }, choice) => {
  const loaded = loadScript(src);
  const sem: Command = (...words) => void loaded.then(() => window.SEM?.(...words));

  function tellConsent(choice: Choice): void {
    const signals = { ...consentSignals(choice), functionality_storage: 'denied' };
    sem('updateConsent', { consent_mode: signals });
  }

  tellConsent(choice);
  return {
    tellConsent,
    tellEvent({ event, ecommerce }) {
      const name = SHOPPING_EVENTS[event];
      if (!name || !ecommerce) return;
      const contents = ecommerce.items.map(({ item_id, item_name, quantity }) => ({
        id: item_id,
        content_name: item_name,
        quantity,
      }));
      sem('track', name, { content_type: 'product', contents });
    },
    tellConversion({ seznam: order }, { transaction_id }) {
      if (!order) return;
      sem('track', 'Purchase', {
        order_id: transaction_id,
        currency: 'CZK',
        value: order.value,
        value_tax: order.tax,
        delivery_price: order.delivery,
        content_type: 'product',
        contents: order.items.map(({ id, name, price, quantity }) => ({
          id,
          content_name: name,
          unit_price: price,
          quantity,
        })),
      });
    },
  };
};
