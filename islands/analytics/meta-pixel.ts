import { type Command, SHOPPING_EVENTS, type StartTag, commandOf, loadScript } from './tag';

/** Commands wait in `queue` until Meta's script has added `callMethod`. */
function createPixel(): Command {
  const state: { queue: IArguments[]; callMethod?: Command } = { queue: [] };
  const fbq = Object.assign((...words: unknown[]): void => {
    if (fbq.callMethod) fbq.callMethod(...words);
    else fbq.queue.push(commandOf(...words));
  }, state);
  Object.assign(fbq, { push: fbq, loaded: true, version: '2.0' });
  Object.assign(window, { fbq, _fbq: fbq });
  return fbq;
}

export const startMeta: StartTag = ({ id, src }) => {
  const fbq = createPixel();
  fbq('consent', 'grant');
  // Left to itself, the pixel reads the page's buttons and forms.
  fbq('set', 'autoConfig', false, id);
  fbq('init', id);
  fbq('track', 'PageView');
  void loadScript(src);
  return {
    tellConsent: ({ marketing }) => fbq('consent', marketing ? 'grant' : 'revoke'),
    tellEvent({ event, ecommerce }) {
      const name = event === 'purchase' ? 'Purchase' : SHOPPING_EVENTS[event];
      if (!name || !ecommerce) return;
      const { value, currency, items, transaction_id: eventID } = ecommerce;
      const contents = items.map(({ item_id, quantity }) => ({ id: item_id, quantity }));
      fbq('track', name, { value, currency, content_type: 'product', contents }, { eventID });
    },
  };
};
