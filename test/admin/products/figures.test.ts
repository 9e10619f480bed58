import { setTimeout as sleep } from 'node:timers/promises';
import { inUnits } from '../../../src/common/quantities';
import { moveStock, setStock } from '../../../src/shop/catalog';
import { receiveStock } from '../../../src/shop/stock';
import { afterAccountActivated } from '../../../src/shop/sign-in/account-activated';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  markDelivered,
} from '../../../src/shop/order-life';
import { checkBooks } from '../../../src/shop/books';
import { copyProduct, deleteProduct, saveProduct } from '../../../src/shop/products';
import { eraseAccount } from '../../../src/shop/privacy';
import { transact } from '../../../src/shop/shop';
import { openScreen } from '../imports/office';
import { place } from '../../books/walk';
import { lifeOf } from '../../order-life/life';
import { addAccount } from '../../support/accounts';
import { IBAN } from '../../support/orders';
import { addProduct, setPrice } from '../../support/products';
import { useShop } from '../../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const { run, pay } = lifeOf(shop);

const CAUSE = { reason: 'correction' } as const;
const PICTURE = { file: 'a.jpg', width: 1, height: 1 };

afterEach(async () => expect(await checkBooks(await shop.open())).toEqual([]));

function figuresOf(id) {
  const stock = shop.db.raw(`${inUnits('stock')} as stock`);
  return shop.db('product_figures').where({ product_id: id }).first('price', stock, 'pictures');
}

async function stocksOf(...ids) {
  return (await Promise.all(ids.map(figuresOf))).map(({ stock }) => stock);
}

async function addFamily() {
  const parent = await addProduct(shop, { price: 50 });
  const fields = { parent_id: parent };
  const small = await addProduct(shop, { price: 4, stock: 10, fields });
  const large = await addProduct(shop, { price: 6, stock: 20, fields });
  return { parent, small, large };
}

describe("a product's figures", () => {
  test('are those of its cheapest variant, and the stock of them all', async () => {
    const { parent, small, large } = await addFamily();
    expect(await figuresOf(parent)).toEqual({ price: 400, stock: 30, pictures: 0 });
    await setPrice(shop, small, 9);
    await setStock(await shop.open(), large, null, CAUSE);
    expect(await figuresOf(parent)).toEqual({ price: 600, stock: 10, pictures: 0 });
    expect(await figuresOf(await copyProduct(await shop.open(), parent))).toMatchObject({
      price: 600,
    });
  });

  test('hold no stock for a family of untracked variants, whatever the parent once held', async () => {
    const parent = await addProduct(shop, { stock: 0 });
    const variant = await addProduct(shop, { fields: { parent_id: parent } });
    await setStock(await shop.open(), variant, null, CAUSE);
    expect(await stocksOf(parent, variant)).toEqual([null, null]);
  });

  test('follow a variant that moves to another product, or is deleted', async () => {
    const { parent, small, large } = await addFamily();
    const other = await addProduct(shop, { price: 70, pictures: [PICTURE] });
    await saveProduct(await shop.open(), { id: small, fields: { parent_id: other } });
    expect(await figuresOf(parent)).toEqual({ price: 600, stock: 20, pictures: 0 });
    expect(await figuresOf(other)).toEqual({ price: 400, stock: 10, pictures: 1 });
    await deleteProduct(await shop.open(), large);
    expect(await figuresOf(parent)).toEqual({ price: 5000, stock: null, pictures: 0 });
  });

  test("count the parent's pictures for a variant", async () => {
    const { parent, small } = await addFamily();
    await saveProduct(await shop.open(), { id: parent, pictures: [PICTURE] });
    expect((await figuresOf(small)).pictures).toBe(1);
    await saveProduct(await shop.open(), { id: parent, pictures: [] });
    expect((await figuresOf(small)).pictures).toBe(0);
  });

  test('follow an order of a set, its correction and its cancellation', async () => {
    const { parent, small, large } = await addFamily();
    const parts = [{ id: small, quantity: 3 }];
    const set = await addProduct(shop, { parts, fields: { type: 'set' } });
    const order = await place(shop, [{ id: set, quantity: 2 }]);
    expect(await stocksOf(parent, small, large, set)).toEqual([24, 4, 20, null]);
    const corrected = await run(correctOrder, order, { items: [{ id: large, quantity: 5 }] });
    expect(await stocksOf(parent, small, large)).toEqual([25, 10, 15]);
    await run(cancelOrder, corrected);
    expect(await stocksOf(parent, small, large)).toEqual([30, 10, 20]);
  });

  test('miss no change of sibling variants that are sold at once', async () => {
    const { parent, small, large } = await addFamily();
    const open = await shop.open();
    const ids = [small, large, small, large, small, large];
    await Promise.all(ids.map((id) => moveStock(open, [{ id, quantity: -1 }], CAUSE)));
    expect(await stocksOf(parent)).toEqual([24]);
  });

  test('begin to hold stock with a receipt, even of nothing', async () => {
    const [first, second] = [await addProduct(shop), await addProduct(shop)];
    const items = [
      { id: first, quantity: 7 },
      { id: second, quantity: 0 },
    ];
    await receiveStock(await shop.open(), items, '');
    expect(await stocksOf(first, second)).toEqual([7, 0]);
  });

  test('do not make a first receipt and the sale of a sibling wait for each other', async () => {
    const { parent, small } = await addFamily();
    const untracked = await addProduct(shop, { fields: { parent_id: parent } });
    const items = [untracked, small].map((id) => ({ id, quantity: 5 }));
    const open = await shop.open();
    let tries = 0;
    let receipt;
    await transact(open, async (selling) => {
      tries += 1;
      await selling.db('stock_levels').where({ product_id: small }).forUpdate();
      receipt ??= transact(open, (receiving) => {
        tries += 1;
        return receiveStock(receiving, items, '');
      });
      await sleep(200);
      await moveStock(selling, [{ id: small, quantity: -1 }], CAUSE);
    });
    await receipt;
    expect([tries, await stocksOf(parent)]).toEqual([2, [39]]);
  });

  test('give a variant the pictures that its parent gets meanwhile, at the first try', async () => {
    const { parent } = await addFamily();
    const variant = { fields: { code: 'LATE', parent_id: parent }, texts: { sk: { name: 'XL' } } };
    const open = await shop.open();
    let tries = 0;
    let adding;
    await transact(open, async (editing) => {
      tries += 1;
      await editing.db('products').where({ id: parent }).forNoKeyUpdate();
      adding ??= transact(open, (importing) => {
        tries += 1;
        return saveProduct(importing, variant);
      });
      await sleep(200);
      await saveProduct(editing, { id: parent, pictures: [PICTURE] });
    });
    const { pictures } = await figuresOf(await adding);
    expect([tries, pictures]).toEqual([2, 1]);
  });

  test('follow an import', async () => {
    const screen = await openScreen(shop);
    const load = async (file) => screen.run(await screen.upload(file));
    await load('code,name,price,stock\nIMP,Stuha,2.50,8\n');
    const { id } = await shop.db('products').where({ code: 'IMP' }).first();
    expect(await figuresOf(id)).toEqual({ price: 250, stock: 8, pictures: 0 });
    await load('code,price,stock\nIMP,3.10,5\n');
    expect(await figuresOf(id)).toEqual({ price: 310, stock: 5, pictures: 0 });
  });
});

describe("a customer's figures", () => {
  const figuresOfAccount = (id) => shop.db('accounts').where({ id }).first('order_count', 'points');

  async function finish(order) {
    await pay(order);
    await run(dispatchOrder, order);
    await run(markDelivered, order);
  }

  test('count every order and the points, until the account is erased', async () => {
    const items = [{ id: await addProduct(shop, { price: 40 }), quantity: 1 }];
    const account = await addAccount(shop);
    const { accountId } = account;
    await finish(await place(shop, items, { account }));
    await run(cancelOrder, await place(shop, items, { account }));
    const { balance } = await shop.db('point_balances').where({ account_id: accountId }).first();
    expect(balance).toBeGreaterThan(0);
    expect(await figuresOfAccount(accountId)).toEqual({ order_count: 2, points: balance });
    await eraseAccount(await shop.open(), accountId);
    expect(await figuresOfAccount(accountId)).toEqual({ order_count: 0, points: 0 });
  });

  test('count the orders that the customer placed as a guest', async () => {
    const items = [{ id: await addProduct(shop), quantity: 1 }];
    const guest = { email: 'former.guest@buyer.test' };
    await place(shop, items, { account: guest });
    await place(shop, items, { account: guest });
    const { accountId } = await addAccount(shop, guest);
    await transact(await shop.open(), (open) => afterAccountActivated(open, accountId));
    expect((await figuresOfAccount(accountId)).order_count).toBe(2);
  });
});
