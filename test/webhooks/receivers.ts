import { Webhook } from 'standardwebhooks';
import { SECOND } from '../../src/common/dates';
import { saveWebhook, serveWebhook } from '../../src/shop/integrations';
import { deleteWebhooks } from '../../src/shop/webhooks';
import { MESSAGES } from '../../src/web/webhooks/answers';
import { startFakeService } from '../support/fake-service';

/** `listen` adds a webhook with a receiver of its own. Both end with the test. */
export function useReceivers(shop) {
  const receivers = [];

  afterEach(async () => {
    for (const { id, service } of receivers.splice(0)) {
      await deleteWebhooks(await shop.open(), { id });
      await service.stop();
    }
  });

  async function listen(events, answer = () => ({ status: 200 })) {
    const service = await startFakeService((request) => receiver.answer(request));
    const draft = { url: `${service.url}/hook`, events, active: true, mayBePrivate: true };
    const { id, secret } = await saveWebhook(await shop.open(), draft);
    const receiver = {
      id,
      secret,
      service,
      answer,
      log: `/admin/webhooks/${id}/log`,
      /** Sends what is due, and gives the bodies that came, each held against its description. */
      async take() {
        await serveWebhook(shop.platform, id);
        return service.requests.splice(0).map(({ text, headers }) => {
          const body = JSON.parse(text);
          expect(MESSAGES.get(body.type).parse(body)).toEqual(body);
          const at = new Date(headers['webhook-timestamp'] * SECOND);
          expect(headers['webhook-signature']).toBe(
            new Webhook(secret).sign(headers['webhook-id'], at, text),
          );
          return { ...body, id: headers['webhook-id'] };
        });
      },
    };
    receivers.push(receiver);
    return receiver;
  }

  return { listen, receivers };
}
