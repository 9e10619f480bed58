import {
  addOperatorWebhook,
  integrationsSettleJob,
  serveWebhook,
} from '../../src/shop/integrations';
import { startFakeService } from '../support/fake-service';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

test("a webhook added by a command without the shop's address hears only of new changes", async () => {
  const receiver = await startFakeService(() => ({ status: 200 }));
  await addProduct(shop, { fields: { code: 'OLD' } });
  await integrationsSettleJob.run(await shop.open(), {});
  const command = {
    ...(await shop.open()),
    env: { ...shop.platform.env, baseUrl: 'http://other.test' },
  };
  const { id } = await addOperatorWebhook(command, receiver.url, ['product.updated']);
  await addProduct(shop, { fields: { code: 'NEW' } });
  await serveWebhook(shop.platform, id);
  await receiver.stop();
  expect(receiver.requests.map(({ text }) => JSON.parse(text).data.code)).toEqual(['NEW']);
});
