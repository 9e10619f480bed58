import sharp from 'sharp';
import { PASSWORD, signedIn } from '../support/accounts';
import { call } from './caller';

const FROM_THE_SHOP = { 'sec-fetch-site': 'same-origin' };

const HOME = {
  first_name: 'Eva',
  last_name: 'Malá',
  street: 'Dlhá 3',
  town: 'Nitra',
  zip: '949 01',
};

async function picture() {
  const image = sharp({ create: { width: 40, height: 40, channels: 3, background: 'pink' } });
  return new File([await image.png().toBuffer()], 'pink.png');
}

export function testAccountCalls({ shop, demo, people }) {
  test('a visitor signs up, and a customer signs in, changes the password and leaves', async () => {
    const visitor = shop.visitor();
    const newcomer = { username: 'new@buyer.test', password: PASSWORD, phone: '0903 123 456' };
    expect((await call(visitor, 'POST /api/security/signup', newcomer)).code).toBe('registered');
    const { email: username } = await signedIn(shop);
    expect(
      (await call(visitor, 'POST /api/security/signin', { username, password: PASSWORD })).redirect,
    ).toBe('/moje/konto');
    expect(
      (await call(visitor, 'POST /api/consumer/password', { password: 'osem znakov' })).message,
    ).toBe('Heslo bolo zmenené');
    await call(visitor, 'POST /api/consumer/erase', { confirm: 1 });
    await call(visitor, 'POST /api/clear', { checked: 'true' });
  });

  test('a customer changes the profile and the avatar', async () => {
    const { customer } = people;
    const changes = {
      firstname: 'Janka',
      lastname: 'Malá',
      sex: 3,
      phone: '+421903123456',
      birthday: '1990-02-01',
    };
    await call(customer, 'POST /api/consumer/profile', { ...changes, email: 'other@buyer.test' });
    expect(await call(customer, 'GET /api/consumer/profile')).toMatchObject({
      ...changes,
      email: 'zakaznik@demo.example',
    });
    expect(
      (await call(customer, 'POST /api/consumer/avatar', { avatar: await picture() })).avatar,
    ).not.toBeNull();
    expect((await call(customer, 'DELETE /api/consumer/avatar')).avatar).toBeNull();
  });

  test.each([
    ['address', { type: 1 }, HOME],
    ['address', { type: 2 }, { ...HOME, company_number: '12345678', company_vat: 'SK2020202020' }],
    ['phone', {}, { clear: '0905 111 222' }],
    ['email', {}, { raw: 'eva@buyer.test' }],
  ])(
    'a customer adds to the %s list %j, chooses the main item and deletes',
    async (list, type, fields) => {
      const { customer } = people;
      const path = `/api/consumer/${list}`;
      const { mainId } = await call(customer, `GET ${path}`, type);
      const { item } = await call(customer, `POST ${path}/create`, { ...type, ...fields });
      expect((await call(customer, `POST ${path}/main`, { ...type, id: item.id })).mainId).toBe(
        item.id,
      );
      await call(customer, `POST ${path}/main`, { ...type, id: mainId });
      expect(
        (await call(customer, `POST ${path}/delete`, { ...type, id: item.id })).list,
      ).not.toContainEqual(item);
    },
  );

  test('a customer has saved addresses and orders, and claims one of them', async () => {
    const { customer } = people;
    for (const kind of ['favorite', 'recent']) {
      expect(Object.values(await call(customer, `GET /api/cart/address/${kind}`))).not.toContain(
        null,
      );
    }
    await call(customer, 'GET /api/old-orders');
    const { id, invoices } = (await call(customer, 'GET /api/purchase')).items.find(
      ({ step }) => step === 3,
    );
    const type = await call(customer, 'GET /api/claim/type/:id', { ':id': 1 });
    const claim = {
      purchase: id,
      documentNumber: invoices[0].number,
      note: 'Klbko je zauzlené.',
      type: type.id,
    };
    expect((await call(customer, 'POST /api/claim', claim)).message).toBe(type.success);
  });

  test('a customer writes to the shop and to the hosts of a stream', async () => {
    const { customer } = people;
    const { item } = await call(customer, 'POST /api/consumer/notification/send', {
      text: 'Ďakujem',
      recipientId: 1,
    });
    await call(customer, 'POST /api/consumer/notification/read');
    const { items, unread } = await call(customer, 'GET /api/consumer/notification/list');
    expect([items[0], unread]).toEqual([item, 0]);
    await call(customer, 'POST /api/video-stream/message', {
      video_stream_id: 1,
      text: 'Aké ihlice?',
      name: 'Jana',
    });
  });

  test('a customer keeps favourite products in categories, and favourite guides', async () => {
    const { customer } = people;
    const [first, second] = ['scarf-kit', 'sock-yarn'].map((key) => demo.products.get(key));
    const category = { category_name: 'Darčeky' };
    await call(customer, 'POST /api/favorite/product/:id', { ':id': first, ...category });
    expect(await call(customer, 'GET /api/favorite/product/:id', { ':id': first })).toEqual({
      favorite: true,
      ...category,
    });
    expect((await call(customer, 'GET /api/favorite/product-category')).items).toContainEqual({
      name: 'Darčeky',
      count: 1,
    });
    await call(customer, 'POST /api/favorite/remove-product-category', category);
    await call(customer, 'PUT /api/favorite/product', { product_ids: [second] });
    await call(customer, 'DELETE /api/favorite/product/:id', { ':id': first });
    expect(
      (await call(customer, 'POST /api/favorite/products', { product_ids: [first, second] }))
        .product_ids,
    ).toEqual([second]);

    for (const [method, favorite] of Object.entries({ PUT: true, GET: true, DELETE: false })) {
      expect(await call(customer, `${method} /api/favorite/blog/:id`, { ':id': 1 })).toMatchObject({
        favorite,
      });
    }
  });

  test('a customer spends points on a file, and takes and activates a coupon', async () => {
    const { customer } = people;
    const { count } = await call(customer, 'GET /api/consumer/point/count');
    const { items } = await call(customer, 'GET /api/point');
    expect((await call(customer, 'POST /api/point')).items).toEqual(items);
    const file = { ':id': items.find(({ type }) => type === 'attachment').id };
    const claim = await call(customer, 'GET /api/consumer/point/:id/buy', file, FROM_THE_SHOP);
    expect(claim.count).toBe(count - 30);
    expect((await call(customer, 'GET /api/point-item/:id', file)).disabled).toBe(true);
    expect((await call(customer, 'GET /api/consumer/point/history')).items[0]).toMatchObject({
      value: -30,
      item_type: 'point_item',
    });
    expect((await call(customer, 'GET /api/consumer/unlocked-attachments')).items).toMatchObject([
      { id: claim.id },
    ]);

    const { offers } = await call(customer, 'GET /api/voucher');
    const free = offers.find((offer) => offer.obtain_mode === 'free' && !offer.disabled);
    const { id } = await call(customer, 'POST /api/consumer/point/:id/buy', {
      ':id': free.point_item_id,
    });
    const { code, activated_at } = await call(customer, 'GET /api/voucher/:id', { ':id': id });
    expect(activated_at).toBeNull();
    const active = await call(
      customer,
      'GET /api/voucher/:id/activate',
      { ':id': id },
      FROM_THE_SHOP,
    );
    expect(await call(customer, 'POST /api/voucher/:id/activate', { ':id': id })).toEqual(active);
    expect((await call(customer, 'POST /api/voucher', { code })).items).toMatchObject([
      { id, state: 'active' },
    ]);
  });

  test('a seller reads the shop data, the products, the commissions and the payouts', async () => {
    const { seller } = people;
    const data = await call(seller, 'GET /api/consumer/seller');
    expect(data.name).toBe('Dielňa pod lipou');
    expect(await call(seller, 'GET /api/consumer/seller/data')).toEqual(data);
    expect(await call(seller, 'GET /api/consumer/seller/data/:id', { ':id': data.id })).toEqual(
      data,
    );
    const [{ id }] = (await call(seller, 'GET /api/consumer/seller/product')).items;
    const [type] = (await call(seller, 'GET /api/consumer/seller/commission-types')).items;
    const group = await call(seller, 'GET /api/consumer/seller/commission-group/latest/:id', {
      ':id': id,
    });
    expect(group.commission_type_ids).toEqual([type.id]);
    expect((await call(seller, 'GET /api/consumer/seller/payout')).items).toMatchObject([
      { amount: 30 },
    ]);
  });

  test('a new seller saves the shop data, and offers, changes and withdraws a product', async () => {
    const seller = await signedIn(shop, { roles: ['ROLE_SELLER'] });
    const image = await picture();
    await call(seller, 'POST /api/consumer/seller', { name: 'Dielňa' });
    const saved = await call(seller, 'POST /api/consumer/seller/data', {
      name: 'Dielňa Eva',
      description: 'Šijem.',
      image,
    });
    expect(saved.message).toBe('Údaje obchodu boli úspešne uložené');
    const offer = { type: 'product', name: 'Taška', description: 'Z ľanu.', price: '12,5', image };
    const { id, item } = await call(seller, 'POST /api/consumer/seller/product', offer);
    expect(item).toMatchObject({ price: 12.5, visible: 4 });
    const change = { id, name: 'Taška', price: 14, 'commission_types[]': 2 };
    expect(
      (await call(seller, 'POST /api/consumer/seller/product/update', change)).item
        .commission_types,
    ).toHaveLength(2);
    await call(seller, 'POST /api/consumer/seller/product/delete', { id });
  });

  test('a seller is told when the shop data cannot be loaded', async () => {
    await shop.db.schema.renameTable('sellers', 'sellers_away');
    const page = await people.seller.get('/moje/udaje-obchodu');
    const answer = await people.seller.get('/api/consumer/seller/data');
    await shop.db.schema.renameTable('sellers_away', 'sellers');
    const text = 'Nepodarilo sa načítať údaje obchodu';
    expect([page.status, answer.status, answer.json.message]).toEqual([500, 500, text]);
    expect(page.words()).toContain(text);
    expect(shop.logged.splice(0).join()).toContain('sellers');
  });

  test('staff look products up and store pictures', async () => {
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    await call(admin, 'GET /api/admin/category-suggestions', { q: 'vln' });
    await call(admin, 'GET /api/admin/product-suggestions', { q: 'merino' });
    await call(admin, 'POST /api/admin/product-pictures', { pictures: await picture() });
    expect(
      (await call(admin, 'POST /api/admin/text-pictures', { picture: await picture() })).width,
    ).toBe(40);
  });
}
