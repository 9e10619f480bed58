import sharp from 'sharp';
import { ensureCategoryPath } from '../../src/shop/catalog';
import { savePage } from '../../src/shop/content';
import { savePointItem } from '../../src/shop/loyalty';
import { endStream, hasVisibleStreams, pushChapter } from '../../src/shop/streams';
import { addGuide, addGuideCategory } from '../guides/fixtures';
import { signedIn } from '../support/accounts';
import { startServer } from '../support/command';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { VIDEO, addChapter, addStream, listen } from './fixtures';

const API = '/api/video-stream';
const shop = useShop({ env: { RATE_LIMITS: 'on' } });
const read = async (id) => (await shop.visitor().get(`${API}/${id}`)).json;
const shownState = async (id) =>
  (await shop.visitor().get(`/vysielanie/${id}`)).words('[role=status] [data-when]:not([hidden])');
let admin;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

test('a hidden stream is nowhere to be seen, and the empty list says so', async () => {
  const id = await addStream(shop, { visible: false });
  const guest = shop.visitor();
  expect((await guest.get('/vysielanie')).words()).toContain('Práve nevysielame');
  expect(await hasVisibleStreams(await shop.open())).toBe(false);
  for (const path of [`/vysielanie/${id}`, `${API}/${id}`, `${API}/${id}/events`, `${API}/x`]) {
    expect((await guest.get(path)).status).toBe(404);
  }
  expect((await guest.post(`${API}/like`, { video_stream_id: id })).status).toBe(404);
});

test('staff take a stream from not broadcasting through live to a recording', async () => {
  const blank = await admin.get('/admin/streams/new/edit');
  const refused = await admin.submit(blank, '#edit', { name: 'Háčkujeme', url: 'video' });
  expect(refused.words('.field-error')).toBe('Zadajte adresu videa na YouTube.');
  const { path } = await admin.submit(refused, '#edit', { url: VIDEO });
  const id = Number(path.split('/').at(-1));
  const chapter = await addChapter(shop, id, 'Prvé očko');
  expect(await shownState(id)).toContain('Práve nevysielame');
  expect(await hasVisibleStreams(await shop.open())).toBe(true);
  await admin.post(`${path}/chapters/${chapter}/push`);

  const live = await admin.submit(await admin.get(path), '[action$="/start"]');
  expect(await shownState(id)).toBe('Naživo');
  expect(await read(id)).toMatchObject({ live: true, url: VIDEO, chapters: [] });
  shop.clock.advance(75_000);
  await admin.submit(live, '[action$="/push"]');
  shop.clock.advance(5000);
  await admin.submit(live, '[action$="/push"]');
  await admin.post(`${path}/delete`);
  await admin.submit(live, '[action$="/end"]');
  await admin.post(`${path}/start`);
  expect(await shownState(id)).toBe('Stream skončil');
  expect(await read(id)).toMatchObject({
    live: false,
    chapters: [{ id: chapter, type: 1, value: '<p>Text</p>', timestamp: 75, stream: id }],
  });
  expect((await admin.get('/admin/streams')).words()).toContain('Háčkujeme');
  await admin.post(`${path}/delete`);
  expect((await admin.get(path)).status).toBe(404);
});

test('every type of chapter is made in the back office and read without scripts', async () => {
  const id = await addStream(shop);
  const open = await shop.open();
  await addProduct(shop, { name: 'Merino', price: 4.9, fields: { code: 'VLNA' } });
  await addProduct(shop, { name: 'Stiahnutá', fields: { code: 'STARA', visible: false } });
  const contents = {
    1: { html: '<p>Vitajte<script>alert(1)</script></p>' },
    3: { codes: 'VLNA\nSTARA' },
    4: { ids: await addGuide(shop, await addGuideCategory(shop, 'Pletenie'), 'Čiapka') },
    5: { ids: await ensureCategoryPath(await shop.open(), ['Priadze']) },
    6: { ids: await savePage(open, { texts: { sk: { title: 'O dielni', body: 'Text' } } }) },
    8: { ids: await savePointItem(open, { kind: 'points', points: 5, names: { sk: 'Bonus' } }) },
  };
  const formOf = (type) => admin.get(`/admin/streams/${id}/chapters/new?type=${type}`);
  for (const [type, content] of Object.entries(contents)) {
    const empty = await admin.submit(await formOf(type), '#edit', {
      title: `Typ ${type}`,
      time: `1:0${type}`,
    });
    expect(empty.status).toBe(422);
    expect((await admin.submit(empty, '#edit', content)).path).toBe(`/admin/streams/${id}`);
  }
  const upload = new FormData();
  const create = { width: 40, height: 40, channels: 3 as const, background: 'pink' };
  upload.set('picture', new File([await sharp({ create }).png().toBuffer()], 'a.png'));
  upload.set('title', 'Hotový šál');
  upload.set('time', '62');
  await admin.post(`/admin/streams/${id}/chapters/new?type=2`, upload);

  const { chapters } = await read(id);
  expect(chapters.map(({ type, timestamp }) => timestamp - type)).toEqual(Array(7).fill(60));
  for (const chapter of chapters) {
    const form = await admin.get(`/admin/streams/${id}/chapters/${chapter.id}`);
    expect((await admin.submit(form, '#edit')).status).toBe(200);
  }
  expect((await read(id)).chapters).toEqual(chapters);
  const page = await shop.visitor().get(`/vysielanie/${id}`);
  const words = page.words('[data-chapters]');
  expect(words).toMatch(/Bonus.*O dielni.*Priadze.*Čiapka.*Merino.*4,90.*Hotový šál.*Vitajte$/);
  expect(words).not.toContain('Stiahnutá');
  expect(page.$('[data-chapter] img[alt="Hotový šál"]')).toHaveLength(1);
  expect(page.$('iframe, [src*=youtube]')).toHaveLength(0);
  expect((await admin.get(`/vysielanie/${id}`)).$('[data-claim]')).toHaveLength(1);
});

test('a viewer and a like count once, also when sent at the same moment', async () => {
  const target = { video_stream_id: await addStream(shop) };
  const [guest, customer] = [shop.visitor(), await signedIn(shop)];
  const page = await guest.get(`/vysielanie/${target.video_stream_id}`);
  expect(guest.cookies.size).toBe(0);
  const liked = await guest.submit(page, '[data-like]');
  expect(liked.words('[data-like] [aria-pressed=true]')).toBe('Páči sa mi 1');
  const calls = ['like', 'like', 'connect', 'connect'];
  await Promise.all(
    [guest, customer].flatMap((who) => calls.map((name) => who.post(`${API}/${name}`, target))),
  );
  expect(await read(target.video_stream_id)).toMatchObject({ count_user: 2, count_like: 2 });
});

test('only a signed-in customer writes, not without limit, and only staff read it', async () => {
  const id = await addStream(shop);
  const message = { video_stream_id: id, text: '<b>Aké ihlice?</b>' };
  const guest = shop.visitor();
  expect((await guest.post(`${API}/message`, message)).status).toBe(401);
  const customer = await signedIn(shop);
  const page = await customer.get(`/vysielanie/${id}`);
  const refused = await customer.submit(page, '#stream-message', { name: 'Jana' });
  expect(refused.$('.card .error-summary')).toHaveLength(1);
  await customer.submit(refused, '#stream-message', message);
  expect((await admin.get(`/admin/streams/${id}`)).words('.stream-message')).toMatch(
    /^Jana.*<b>Aké ihlice\?<\/b>$/,
  );
  const publicPage = await guest.get(`/vysielanie/${id}`);
  expect(publicPage.text).not.toContain('Aké ihlice');
  expect(publicPage.$('#stream-contact #sign-in')).toHaveLength(1);
  for (let sent = 1; sent < 10; sent += 1) await customer.post(`${API}/message`, message);
  expect((await customer.post(`${API}/message`, message)).status).toBe(429);
  expect((await read(id)).count_comment).toBe(10);
});

test('viewers get what they lack in their own language, until the stream ends', async () => {
  const id = await addStream(shop);
  const first = await addChapter(shop, id, 'Úvod', { timestamp: 0 });
  const content = { ids: [await addProduct(shop)] };
  const second = await addChapter(shop, id, 'Priadza', { type: 3, content });
  const slovak = await listen(`${shop.url}${API}/${id}/events`);
  const czech = await listen(`${shop.url}/cs${API}/${id}/events`);
  expect(slovak.response.headers.get('x-accel-buffering')).toBe('no');
  expect(await slovak.next()).toMatchObject({ status: 'live', order: [first] });
  expect((await czech.next()).html).not.toContain('Priadza');

  await pushChapter(await shop.open(), id, second);
  const change = await slovak.next();
  expect(change.order).toEqual([second, first]);
  expect(change.html).toContain('€');
  expect(change.html).not.toContain('Úvod');
  expect((await czech.next()).html).toContain('Kč');
  await endStream(await shop.open(), id);
  expect((await slovak.next()).status).toBe('ended');
  expect(await slovak.next()).toBeUndefined();
});

test('one address holds at most a hundred connections', async () => {
  const url = `${shop.url}${API}/${await addStream(shop)}/events`;
  const viewers = await Promise.all(Array.from({ length: 101 }, () => listen(url)));
  expect(viewers.filter(({ response }) => response.status === 429)).toHaveLength(1);
  await Promise.all(viewers.map((viewer) => viewer.leave()));
});

test('another process passes chapters on too, and lets its viewers go when it stops', async () => {
  const id = await addStream(shop);
  const server = await startServer(shop.variables);
  let viewer;
  try {
    viewer = await listen(`${server.url}${API}/${id}/events`);
    await viewer.next();
    await addChapter(shop, id, 'Odinakiaľ', { timestamp: 0 });
    expect((await viewer.next()).html).toContain('Odinakiaľ');
  } finally {
    expect((await server.stop()).code).toBe(0);
  }
  // A connection that was cut off instead of ended would throw here.
  expect(await viewer.next()).toBeUndefined();
});
