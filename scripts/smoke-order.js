// Places an order in the demo shop at the given address, and checks its pages and assets.
import assert from 'node:assert/strict';

const [, , baseUrl] = process.argv;
let cookie = '';

async function request(path, fields) {
  const response = await fetch(baseUrl + path, {
    headers: { cookie },
    ...(fields && { method: 'POST', body: new URLSearchParams(fields) }),
  });
  if (!response.ok) assert.fail(`${path} answered ${response.status}: ${await response.text()}`);
  cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
  return response;
}

const home = await (await request('/')).text();
const assets = new Set(home.match(/\/assets\/[\w./-]+/g));
assert.ok(assets.size >= 3, 'The home page names its styles, script and icons');
for (const asset of assets) await request(asset);
await request(home.match(/\/data\/image\/[\w./]+/)[0]);
// It is drawn on request, by the child that decodes pictures.
await request('/favicon.ico');

const { items } = await (await request('/api/product')).json();
const product = items.find(
  (item) => item.visible === 2 && item.type === 'single' && item.quantity > 0,
);
await request('/api/cart/add', { id: product.id, quantity: 1 });
await request('/api/cart/shipping', { company: 0, payment: 2 });
const buyer = {
  firstName: 'Jana',
  lastName: 'Kováčová',
  street: 'Hlavná 12',
  town: 'Trnava',
  zip: '917 01',
  country: 'sk',
  contact: '0903 123 456',
  email: 'jana@buyer.test',
  condition: 1,
};
const { data: reference } = await (await request('/api/cart/submit', buyer)).json();
const purchase = await (await request(`/api/purchase/${reference}`)).json();
assert.equal(purchase.items[0].name, product.name);
await request(`/sledovanie-zasielky/${reference}`);
console.log(`Ordered "${product.name}" as ${purchase.id}, for ${purchase.total} EUR.`);
