import { openBuffer } from '../../src/formats/source';
import { importFile } from '../../src/shop/imports';
import { signedIn } from '../support/accounts';
import { addProduct, setPrice } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

async function subjectsFor(email) {
  shop.clock.advance(10_000);
  await shop.runAllJobs();
  return (await shop.mails(email)).map((mail) => mail.subject);
}

async function openMailedLink(email) {
  const [mail] = await shop.mails(email);
  return shop.visitor().get(mail.text.match(/\/strazca\/\w+/)[0]);
}

test("a guest's watchdog starts once confirmed, and fires once when an import brings stock", async () => {
  const product = await addProduct(shop, { name: 'Mohér', stock: 0, fields: { code: 'MOHER' } });
  const restock = async (pieces) =>
    importFile(await shop.open(), await openBuffer(Buffer.from(`code,stock\nMOHER,${pieces}`)));
  const email = 'guest@buyer.test';
  await shop.visitor().post('/api/watchdog', { product, email, available: 1, available_value: 3 });
  await restock(5);
  const page = await openMailedLink(email);
  expect(await subjectsFor(email)).toEqual(['Potvrďte stráženie: Mohér']);

  await restock(2);
  expect((await shop.visitor().submit(page, '#manage')).words()).toContain('pre vás strážime');
  expect(await subjectsFor(email)).toHaveLength(1);
  await restock(3);
  expect((await subjectsFor(email)).at(-1)).toBe('Opäť skladom: Mohér');
  await restock(9);
  expect(await subjectsFor(email)).toHaveLength(2);
});

test("a customer's own address is watched at once, and the price may have a comma", async () => {
  const product = await addProduct(shop, { name: 'Alpaka', price: 10 });
  const email = 'own@buyer.test';
  const customer = await signedIn(shop, { email });
  const page = await customer.get(`/p/${product}`);
  expect(
    (await customer.submit(page, '#watchdog', { price_value: '8,50' })).words('.toast'),
  ).toContain('Strážime');
  await setPrice(shop, product, 8.51);
  expect(await subjectsFor(email)).toEqual(['Strážime: Alpaka']);
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  expect((await admin.get('/admin/watchdogs?q=alpaka')).words('tbody')).toContain('Alpaka');
  await setPrice(shop, product, 8.5);
  expect((await subjectsFor(email)).at(-1)).toBe('Cena klesla: Alpaka');
});

test('the mail cancels a watchdog', async () => {
  const product = await addProduct(shop, { price: 10 });
  const email = 'cancels@buyer.test';
  await (
    await signedIn(shop, { email })
  ).post('/api/watchdog', { product, email, price: 1, price_value: 5 });
  await shop.visitor().submit(await openMailedLink(email), '#manage', { cancel: 1 });
  await setPrice(shop, product, 1);
  expect(await subjectsFor(email)).toHaveLength(1);
});

test.each([
  [{ email: 'a@buyer.test' }, 'Vyberte o čom chcete byt informovaný'],
  [{ email: 'a@buyer.test', price: 1, price_value: 11 }, 'Cena je nižšia ako vyžadujete'],
  [{ available: 1 }, 'Nezadali ste email'],
])('%j is refused with its cause, in the call and on the page', async (fields, cause) => {
  const product = await addProduct(shop, { price: 10 });
  expect((await shop.visitor().post('/api/watchdog', { product, ...fields })).json.errors).toEqual([
    cause,
  ]);
  expect(
    (await shop.visitor().post('/strazca', { product, ...fields })).words('.field-error'),
  ).toBe(cause);
});

test('an empty form names both of its faults', async () => {
  const answer = await shop.visitor().post('/api/watchdog', { product: await addProduct(shop) });
  expect(answer.json.fields).toEqual({
    available: 'Vyberte o čom chcete byt informovaný',
    email: 'Nezadali ste email',
  });
});

test('the form cannot flood an address', async () => {
  const fields = { product: await addProduct(shop), email: 'victim@buyer.test', available: 1 };
  await Promise.all(
    Array.from({ length: 9 }, (_, index) =>
      shop.visitor().post('/api/watchdog', { ...fields, available_value: index + 1 }),
    ),
  );
  expect(await shop.mails(fields.email)).toHaveLength(5);
});
