import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const lifeOn = (page) => Number(page.$('.toast').attr('data-life'));

test('a sign-up is confirmed for 2.5 seconds, and a resent activation for 5', async () => {
  const visitor = shop.visitor();
  const password = 'modre klbko vlny';
  const fields = { username: 'eva@example.sk', phone: '0905123456', password };
  const signUp = () => visitor.post('/registracia', { ...fields, passwordRepeat: password });
  expect(lifeOn(await signUp())).toBe(2500);
  expect(lifeOn(await signUp())).toBe(5000);
});

test('a message after a plain form lasts 2 seconds, and an error 3.5', async () => {
  const visitor = await signedIn(shop);
  const product = await addProduct(shop);
  expect(lifeOn(await visitor.post('/moje/oblubene/pridat', { product }))).toBe(2000);
  expect(lifeOn(await visitor.post('/moje/oblubene/pridat', { product: 'x' }))).toBe(3500);
  expect(lifeOn(await visitor.post('/moje/odhlasenie', {}))).toBe(2000);
});
