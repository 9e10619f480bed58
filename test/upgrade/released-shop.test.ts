import { checkBooks } from '../../src/shop/books';
import { apiClient } from '../support/api';
import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';

const shop = useShop(releasedShop());

test('the books of a shop that 0.1.0 stored agree after the upgrade', async () => {
  expect((await shop.db('orders').pluck('id')).length).toBeGreaterThan(50);
  expect(await checkBooks(await shop.open())).toEqual([]);
});

test('the API lists its products, and takes each kind back as it gave it', async () => {
  const api = await apiClient(shop);
  const products = [];
  for (let cursor = ''; cursor !== null;) {
    const { items, next } = (await api.get(`/products?limit=250&cursor=${cursor}`)).json;
    products.push(...items);
    cursor = next;
  }
  const codes = await shop.db('products').pluck('code');
  expect(products.map(({ code }) => code).sort()).toEqual(codes.sort());
  const kindOf = ({ type, variants }) => `${type} ${variants.length > 0}`;
  for (const product of new Map(products.map((each) => [kindOf(each), each])).values())
    expect((await api.put(`/products/${product.code}`, product)).json).toEqual(product);
});

test('it keeps its home page and its menus', async () => {
  const { $ } = await shop.visitor().get('/');
  const parts = $('.home > *').map((_, part) => part.attribs.id ?? part.attribs.class ?? 'banners');
  expect(parts.get()).toEqual([
    'banners',
    expect.stringContaining('home-greeting'),
    'home-categories',
    'products',
    'guides',
    'new',
    'reviews',
    expect.stringContaining('home-parcel'),
  ]);
  expect($('.category-bar a').last().attr('href')).toBe('/navody-inspiracie');
  expect($('footer a[href="/recenzie"]')).toHaveLength(1);
});

test('its owner signs in with the same password', async () => {
  const owner = await signInAsReleased(shop, 'spravca@demo.example');
  expect((await owner.get('/admin/orders')).$('tbody tr').length).toBeGreaterThan(10);
});
