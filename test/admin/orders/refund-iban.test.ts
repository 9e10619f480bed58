import { cancelOrder } from '../../../src/shop/order-life';
import { SETTINGS, lifeOf } from '../../order-life/life';
import { signedIn } from '../../support/accounts';
import { IBAN } from '../../support/orders';
import { useShop } from '../../support/shop';

const shop = useShop({ settings: SETTINGS });
const life = lifeOf(shop);

test('an IBAN typed before a refund is marked as paid out is checked, and stays with it', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const order = await life.run(cancelOrder, await life.pay(await life.order()));
  const field = 'form[action$=settle] [name=iban]';
  const page = await admin.get(`/admin/orders/${order.id}`);

  const refused = await admin.submit(page, field, { iban: 'SK31 1200' });
  expect(refused.$(field).attr()).toMatchObject({ value: 'SK31 1200', 'aria-invalid': 'true' });
  expect(await life.refunds(order)).toMatchObject([{ settled_at: null }]);

  await admin.submit(refused, field, { iban: IBAN });
  expect(await life.refunds(order)).toMatchObject([{ iban: IBAN, settled_at: shop.clock.now() }]);
});
