import { addOptions } from '../options/engraving';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const PAGE = '/nakupny-kosik/rychla-objednavka';

beforeAll(async () => {
  const add = (name, fields, rest = {}) => addProduct(shop, { name, fields, ...rest });
  await add('Vlna', { code: 'VL-1', ean: '0012345678905' });
  await add('Plátno', { code: 'PL-1', sold_by: 'm', quantity_min: 500, quantity_step: 500 });
  await add('Ihlice', { code: 'IH-1', cart_limit: 3, ean: '8581234567894' });
  await add('Háčik', { code: 'HA-1', ean: '8581234567894' });
  await add('Gombík', { code: 'GO-1' }, { stock: 0 });
  await add('Novinka', { code: 'NO-1', visible: false });
});

const send = async (visitor, rows) =>
  (await visitor.postJson('/api/cart/quick-order', { rows })).json;
const linesOf = ({ items }) => items.map(({ name, quantity }) => [name, quantity]);
const cartOf = async (visitor) => linesOf((await visitor.get('/api/cart')).json);

test('pasted codes and EANs fill the cart once, however often the form is sent', async () => {
  const visitor = shop.visitor();
  const page = await visitor.get(PAGE);
  const rows = 'vl-1\t120\r\nPL-1\t2,5\r\n12345678905\t30\r\n';
  await visitor.submit(page, '#quick-order', { rows });
  await visitor.submit(page, '#quick-order', { rows });
  expect(await cartOf(visitor)).toEqual([
    ['Vlna', 150],
    ['Plátno', 2.5],
  ]);
});

test('each row that the cart does not take is named with its cause, and the rest goes in', async () => {
  const refused = ['PL-1;0,7', 'VL-1;1,5', 'VL-1;2 kg', 'GO-1;1', 'NO-1;1', '8581234567894;1'];
  const answer = await send(shop.visitor(), ['VL-1;2', 'IH-1;5', ...refused].join('\n'));
  const problem = (row, taken, words) => ({ row, taken, message: expect.stringContaining(words) });
  expect(answer).toMatchObject({
    added: 2,
    kept: refused.join('\n'),
    problems: [
      problem(2, 3, 'najviac 3'),
      problem(3, 0, '0,5'),
      problem(4, 0, 'celé číslo'),
      problem(5, 0, '„2 kg“'),
      problem(6, 0, 'vypredaný'),
      problem(7, 0, '„NO-1“ sme nenašli'),
      problem(8, 0, 'viac produktov'),
    ],
  });
  expect(linesOf(answer.cart)).toEqual([
    ['Vlna', 2],
    ['Ihlice', 3],
  ]);
});

test('a row is cut down to the stock, counting what the cart already holds', async () => {
  await addProduct(shop, { name: 'Stuha', fields: { code: 'ST-1' }, stock: 5 });
  const answer = await send(shop.visitor(), 'ST-1 2\nST-1 9\nST-1 1');
  const message = expect.stringMatching(/^Dostupné množstvo: 5\sks$/);
  expect(answer.problems).toMatchObject([
    { row: 2, taken: 3, message },
    { row: 3, taken: 0, message },
  ]);
  expect(linesOf(answer.cart)).toEqual([['Stuha', 5]]);
});

test('the form keeps only the refused rows under their header, as text, to be corrected', async () => {
  const visitor = await signedIn(shop, { roles: ['ROLE_WHOLESALE'] });
  const rows = 'Množstvo;Kód\n2;VL-1\n4;<b>HA</b>';
  const answer = await visitor.submit(await visitor.get(PAGE), '#quick-order', { rows });
  expect(answer.words('main [role=alert]')).toContain('„<b>HA</b>“ sme nenašli');
  expect(answer.words('main textarea')).toBe('Množstvo;Kód 4;<b>HA</b>');
  await visitor.submit(answer, '#quick-order', { rows: 'Množstvo;Kód\n4;HA-1' });
  expect(await cartOf(visitor)).toEqual([
    ['Vlna', 2],
    ['Háčik', 4],
  ]);
});

test('a variant is ordered by its own code, and required options on the product page', async () => {
  const parent_id = await addProduct(shop, { fields: { code: 'TR' } });
  await addProduct(shop, { fields: { parent_id, code: 'TR/S' } });
  const { optionIds } = await addOptions(shop);
  await addProduct(shop, { optionIds, fields: { code: 'PR' } });
  expect(await send(shop.visitor(), 'TR 1\nTR/S 2\nPR 1')).toMatchObject({
    problems: [
      { row: 1, message: expect.stringContaining('kód variantu') },
      { row: 3, message: expect.stringContaining('treba vybrať možnosti') },
    ],
    cart: { items: [{ quantity: 2 }] },
  });
});

test('a list that is empty or too long adds nothing', async () => {
  const visitor = shop.visitor();
  expect((await send(visitor, ' ;\n')).fields.rows).toContain('aspoň jeden');
  expect((await send(visitor, 'VL-1 1\n'.repeat(201))).fields.rows).toContain('200');
  expect(await cartOf(visitor)).toEqual([]);
});

test('only a wholesale buyer is offered the form', async () => {
  const linksOf = async (roles) => {
    const cart = await (await signedIn(shop, { roles })).get('/nakupny-kosik');
    return ['header', 'main'].map((part) => cart.words(`${part} a[href="${PAGE}"]`));
  };
  expect(await linksOf([])).toEqual(['', '']);
  expect(await linksOf(['ROLE_WHOLESALE'])).toEqual(['Rýchla objednávka', 'Rýchla objednávka']);
});
