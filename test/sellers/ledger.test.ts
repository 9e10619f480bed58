import { DAY } from '../../src/common/dates';
import { listPayouts, loadEarnings, recordPayout } from '../../src/shop/sellers';
import { settleEarning } from '../../src/shop/sellers/ledger';
import { addAccount } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

async function openLedger() {
  const { accountId } = await addAccount(shop);
  const { id: orderId } = await buy(shop, { [await addProduct(shop)]: 1 });
  const open = await shop.open();
  return {
    settle: (amount, availableAt) =>
      settleEarning(open, { accountId, orderId, source: 'sale', amount, availableAt }),
    pay: (amount, key?) => recordPayout(open, { accountId, amount, key }),
    earnings: () => loadEarnings(open, accountId),
    payouts: () => listPayouts(open, accountId),
  };
}

test('an earning counts once, waits for its day, and is reversed even after a payout', async () => {
  const { settle, pay, earnings } = await openLedger();
  const day = shop.clock.now() + DAY;
  await settle(900, null);
  await Promise.all([settle(900, day), settle(900, day)]);
  expect(await earnings()).toEqual({ earned: 900, waiting: 900, paid: 0, available: 0 });
  shop.clock.advance(DAY);
  await pay(900);
  await settle(300, day);
  expect(await earnings()).toEqual({ earned: 300, waiting: 0, paid: 900, available: -600 });
});

test('simultaneous payouts never pay more than is owed, and a form sent twice pays once', async () => {
  const { settle, pay, earnings, payouts } = await openLedger();
  await settle(1000, shop.clock.now());
  await Promise.all([pay(100, 'form'), pay(100, 'form')]);
  await Promise.allSettled([pay(600), pay(600), pay(0)]);
  expect((await payouts()).items.map(({ amount }) => amount)).toEqual([600, 100]);
  expect((await earnings()).available).toBe(300);
});
