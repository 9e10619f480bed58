import { BUYER } from '../support/orders';
import { call } from './caller';

const idsOf = (items) => items.map((item) => item.id);

export function testStorefrontCalls({ shop, demo, people }) {
  const product = (key) => demo.products.get(key);

  test("a gift card's balance is told, and the cart takes the card and gives it back", async () => {
    const buyer = shop.visitor();
    const { code } = await shop.db('gift_cards').where({ balance: 2500 }).first('code');
    expect((await call(buyer, 'POST /api/gift-card/balance', { code })).balance).toBe(25);
    await buyer.post('/api/cart/add', { id: product('merino:pink'), quantity: 1 });
    await buyer.post('/api/cart/voucher', { code });
    expect((await call(buyer, 'GET /api/cart')).gift_card).toBeTruthy();
    expect((await call(buyer, 'POST /api/cart/gift-card/remove')).gift_card ?? null).toBeNull();
  });

  test('products are listed, found by each criterion, and shown one by one', async () => {
    const { guest } = people;
    expect((await call(guest, 'GET /api/product')).items).toHaveLength(100);
    const find = (fields) => call(guest, 'POST /api/product', fields);
    const [merino, pink] = [product('merino'), product('merino:pink')];
    expect(idsOf((await find({ product_id: merino, with_availability: 1 })).items)).toEqual([
      merino,
    ]);
    expect(idsOf((await find({ product_parent_id: merino })).items)).toContain(pink);
    expect(idsOf((await find({ q: 'MERÍNO' })).items)).toContain(merino);
    const wool = { category_id: demo.categories.get('wool') };
    const all = await find(wool);
    expect((await find({ ...wool, _offset: 1, _limit: 2 })).items).toEqual(all.items.slice(1, 3));
    const filtered = await find({ ...wool, filter_criteria: '{"farba":["ruzova"]}' });
    expect(filtered.total).toBeLessThan(all.total);

    const stock = await call(guest, 'POST /api/product/availability', {
      product_id: [merino, pink],
    });
    expect(Object.keys(stock)).toEqual([String(merino), String(pink)]);
    expect(await call(guest, 'GET /api/product/:id', { ':id': pink })).toMatchObject({
      type: 'variant',
      visible: 2,
    });
    await call(guest, 'GET /api/product/:id/images', { ':id': merino });
    await call(guest, 'POST /api/video/chapter', { product_id: product('scarf-kit') });
    expect(
      idsOf((await call(guest, 'GET /api/search/suggest', { q: 'merino' })).products),
    ).toContain(merino);
  });

  test('categories come as a menu by position, as a tree, and one by one', async () => {
    const { guest } = people;
    const positions = (await call(guest, 'GET /api/category')).items.map((item) => item.position);
    expect(positions).toEqual(positions.toSorted((one, other) => one - other));
    await call(guest, 'POST /api/categories');
    const wool = { ':id': demo.categories.get('wool') };
    const { id, slug } = await call(guest, 'GET /api/category/:id', wool);
    expect(
      idsOf((await call(guest, 'POST /api/categories', { category_slug: slug })).items),
    ).toEqual([id]);
    expect((await call(guest, 'GET /api/breadcrumb/:id', wool)).items.at(-1).id).toBe(id);
    expect(await call(guest, 'GET /api/category/:id/filter', wool)).toHaveProperty(
      'farba.options.ruzova',
    );
  });

  test('reviews come ten at a time unless a limit is given', async () => {
    expect(Object.keys(await call(people.guest, 'GET /api/review'))).toHaveLength(10);
    expect(Object.keys(await call(people.guest, 'POST /api/review', { _limit: 3 }))).toHaveLength(
      3,
    );
  });

  test('guides are listed, filtered and counted, and a locked one has no text', async () => {
    const { guest } = people;
    expect((await call(guest, 'GET /api/blog')).items).toHaveLength(12);
    const { items, total } = await call(guest, 'POST /api/blog', { _limit: 200 });
    const guides = [];
    for (const { id } of items) guides.push(await call(guest, 'GET /api/blog/:id', { ':id': id }));
    expect(guides.find((guide) => guide.obtain_mode === 'points')).not.toHaveProperty('body');
    const [attachment] = guides.flatMap((guide) => guide.attachments ?? []);
    const file = await call(guest, 'GET /api/attachment/:id/download', { ':id': attachment.id });
    expect(file.bytes).toHaveLength(attachment.size);

    const groups = await call(guest, 'POST /api/blog/filter', { category_id: 0 });
    const [key] = Object.keys(groups);
    const filter = JSON.stringify({ [key]: Object.keys(groups[key].options).slice(0, 1) });
    const { count } = await call(guest, 'POST /api/blog/filter-count', {
      category: 0,
      filter,
      _json: 1,
    });
    expect(count).toBeLessThan(total);
    expect((await call(guest, 'POST /api/blog', { filter_criteria: filter })).total).toBe(count);
  });

  test.each([
    ['/api/banner', '/api/banner'],
    ['/api/overlay', '/api/overlay'],
    ['/api/static-post', '/api/static-posts'],
  ])('%s is listed, searched and shown one by one', async (path, searchPath) => {
    const { items } = await call(people.guest, `GET ${path}`);
    expect((await call(people.guest, `POST ${searchPath}`)).items).toEqual(items);
    expect(await call(people.guest, `GET ${path}/:id`, { ':id': items[0].id })).toEqual(items[0]);
  });

  test('a banner has its picture, an overlay its page, and a page its slug', async () => {
    const { guest } = people;
    const [banner] = (await call(guest, 'GET /api/banner')).items;
    const [{ file }] = (await call(guest, 'GET /api/banner/:id/images', { ':id': banner.id }))
      .items;
    expect((await guest.get(`/data/files/${file.path}`)).headers.get('content-type')).toMatch(
      /^image/,
    );
    await call(guest, 'GET /api/overlay', {}, { 'x-referrer-route': '/navody-inspiracie' });
    const headers = { 'x-referrer-route': '/hladaj' };
    expect((await guest.get('/api/overlay', { headers })).json.items).toEqual([]);
    expect((await call(guest, 'POST /api/static-posts', { static_post_slug: 'o-nas' })).total).toBe(
      1,
    );
  });

  test('a guest buys with a service, a gift, a voucher and a pickup point, and finds the order', async () => {
    const buyer = shop.visitor();
    const id = product('alpaca');
    await call(buyer, 'POST /api/cart/add', { id, quantity: 1 });
    await call(buyer, 'POST /api/cart/update', { id, quantity: 4 });
    await buyer.post('/api/cart/update', { id, quantity: 0 });
    expect((await call(buyer, 'POST /api/cart/undo', {})).quantity).toBe(4);
    const typed = await call(buyer, 'POST /api/cart/quick-order', { rows: 'NIE-JE 2' });
    expect(typed).toMatchObject({ added: 0, kept: 'NIE-JE 2', problems: [{ row: 1 }] });
    const service = await shop.db('services').orderBy('id').first('id');
    expect((await call(buyer, 'POST /api/cart/service', service)).services).toMatchObject([
      service,
    ]);
    const gift = (await call(buyer, 'GET /api/cart/gift')).items.find((each) => each.reached);
    expect((await call(buyer, 'POST /api/cart/gift', { id: gift.id })).selected).toBe(gift.id);
    expect(await call(buyer, 'POST /api/cart/voucher', { code: ' vitaj5 ' })).toMatchObject({
      code: 1,
      type: 1,
      value: 5,
    });

    const search = { active: 1, limit: 1000, search: 'Trnava', country: 'sk', 'company.id': 1 };
    const [found] = await call(buyer, 'GET /api/v1/branches.json', search);
    const branch = await call(buyer, 'GET /api/v1/branches/:id.json', { ':id': found.id });
    expect(branch).toEqual(found);
    const { companies, payments } = await call(buyer, 'GET /api/cart/shipping');
    expect(companies).toContainEqual(expect.objectContaining({ image: '/data/icon/truck.svg' }));
    for (const { image } of [...companies, ...payments]) {
      const { status, headers } = await buyer.get(image);
      expect([image, status, headers.get('content-type')]).toEqual([
        image,
        200,
        expect.stringContaining('image/svg+xml'),
      ]);
    }
    expect((await buyer.get('/data/icon/unknown.svg')).status).toBe(404);
    for (const choice of [{ company: 10 }, { payment: 10 }, { package_location: branch.id }]) {
      await call(buyer, 'POST /api/cart/shipping', choice);
    }
    const { total } = await call(buyer, 'GET /api/cart');
    await call(buyer, 'POST /api/cart/details', BUYER);
    const { data: hash } = await call(buyer, 'POST /api/cart/submit', {
      ...BUYER,
      expectedTotal: total,
    });

    const purchase = await call(people.guest, 'GET /api/purchase/:hash', { ':hash': hash });
    expect(purchase).toMatchObject({
      total,
      gift: gift.item.value,
      package: { place: branch.name },
    });
    const [gateway] = await call(buyer, 'GET /api/payment/gateway/:hash', { ':hash': hash });
    await call(buyer, 'POST /api/purchase/:hash/log', {
      ':hash': hash,
      type: 'payment',
      text: gateway.key,
    });
    const finder = { documentNumber: purchase.id, phone: BUYER.contact };
    expect(await call(people.guest, 'POST /api/tracker/find', finder)).toEqual({ order: hash });
  });

  test('company numbers are checked', async () => {
    expect(await call(people.guest, 'POST /api/company/vat', { vat: 'SK1' })).toEqual({
      status: 'malformed',
      message: 'DIČ nemá správny formát. Môžete ho skontrolovať?',
    });
    expect((await call(people.guest, 'POST /api/company/find', { number: '1' })).status).toBe(
      'malformed',
    );
  });

  test('a guest asks for the newsletter', async () => {
    const asked = await call(shop.visitor(), 'POST /api/newsletter', { email: 'news@buyer.test' });
    expect(asked.success).toBe(true);
  });

  test('a guest watches a price, votes and likes a stream', async () => {
    const guest = shop.visitor();
    const email = 'guest@buyer.test';
    const wish = { product: product('alpaca'), email, available: 0, price: 1, price_value: '0,5' };
    expect((await call(guest, 'POST /api/watchdog', wish)).confirmed).toBe(false);

    const vote = await call(guest, 'GET /api/vote/:id', { ':id': 1 });
    await call(guest, 'POST /api/vote/send', { hash: vote.hash, email, choice: 1 });
    expect(await call(guest, 'POST /api/vote/chart', { group: vote.group })).toEqual(vote.choices);

    const stream = await call(guest, 'GET /api/video-stream/:id', { ':id': 1 });
    expect(stream.chapters.map((chapter) => chapter.type).sort()).toEqual([1, 2, 3, 4, 5, 6, 8]);
    const target = { video_stream_id: stream.id };
    await call(guest, 'POST /api/video-stream/connect', target);
    expect((await call(guest, 'POST /api/video-stream/like', target)).count_like).toBe(
      stream.count_like + 1,
    );
    expect((await call(guest, 'GET /api/video-stream/:id/events', { ':id': 1 })).text).toContain(
      'event: change',
    );
  });
}
