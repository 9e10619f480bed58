import { createElement } from 'react';
import { createAccount } from '../../src/shop/customers';
import { grantUnlock, revokeUnlock, saveGuide } from '../../src/shop/guides';
import { fragment } from '../../src/web/core/render';
import { json } from '../../src/web/core/reply';
import { PUBLIC, get, post } from '../../src/web/core/route';
import { ROUTES } from '../../src/web/routes';
import { AttachmentList } from '../../views/guides/AttachmentList';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { addAttachment, addGuide, addGuideCategory } from './fixtures';

const signIn = post('/test/sign-in', PUBLIC, async (visit) => {
  await visit.session.renew({ accountId: Number(visit.body.id) });
  return json({});
});
const noAttachments = get('/test/no-attachments', PUBLIC, (visit) =>
  fragment(visit, createElement(AttachmentList, { attachments: [] })),
);
const shop = useShop({ routes: [signIn, noAttachments, ...ROUTES] });

const CATEGORY = '/navody-inspiracie/hackovanie';
const downloadPath = (id) => `/api/attachment/${id}/download`;
let category;
let customers = 0;

beforeAll(async () => {
  category = await addGuideCategory(shop, 'Háčkovanie');
});

async function addCustomer() {
  customers += 1;
  const id = await createAccount(await shop.open(), { email: `c${customers}@shop.test` });
  const visitor = shop.visitor();
  await visitor.post('/test/sign-in', { id });
  return { id, visitor };
}

/** Everything behind its lock has "Tajn" in it. */
async function addLockedGuide(slug, fields) {
  const attachment = await addAttachment(shop, 'Tajný vzor');
  const id = await addGuide(shop, category, slug, {
    fields,
    body: 'Tajný postup',
    texts: { cs: { title: slug, body: 'Tajné kroky' } },
    materials: [{ id: await addProduct(shop, { name: 'Tajná priadza' }), quantity: 1 }],
    attachmentIds: [attachment],
  });
  return { id, attachment, path: `${CATEGORY}/${slug}` };
}

async function leaksTo(visitor, guide) {
  const paths = [
    guide.path,
    CATEGORY,
    '/api/blog',
    `/api/blog/${guide.id}`,
    downloadPath(guide.attachment),
  ];
  const answers = await Promise.all([
    ...paths.flatMap((path) => [visitor.get(path), visitor.get(`/cs${path}`)]),
    visitor.post('/api/blog', { blog_id: guide.id }),
  ]);
  return answers.filter((answer) => answer.text.includes('Tajn')).map((answer) => answer.path);
}

test.each(['purchase', 'points', 'free'])(
  'a guide locked in the mode %s is sent only to whoever has unlocked it',
  async (mode) => {
    const product = await addProduct(shop, { fields: { type: 'attachment' } });
    const guide = await addLockedGuide(mode, {
      obtain_mode: mode,
      product_id: product,
      points_price: 50,
    });
    const [owner, other] = [await addCustomer(), await addCustomer()];
    await grantUnlock(await shop.open(), owner.id, { guideId: guide.id }, 'order:1');

    const page = await owner.visitor.get(guide.path);
    for (const secret of ['Tajný postup', 'Tajná priadza', 'Tajný vzor'])
      expect(page.words()).toContain(secret);
    expect((await owner.visitor.get(`/api/blog/${guide.id}`)).json).toMatchObject({
      locked: false,
      body: '<p>Tajný postup</p>',
      materials: [{ product: { name: 'Tajná priadza' }, quantity: 1 }],
      attachments: [{ name: 'Tajný vzor', download: downloadPath(guide.attachment) }],
    });
    expect((await owner.visitor.get(downloadPath(guide.attachment))).text).toBe('%PDF Tajný vzor');

    expect(await leaksTo(shop.visitor(), guide)).toEqual([]);
    expect(await leaksTo(other.visitor, guide)).toEqual([]);
    await revokeUnlock(await shop.open(), owner.id, { guideId: guide.id });
    expect(await leaksTo(owner.visitor, guide)).toEqual([]);
  },
);

test('the shop’s search and the home page never quote a locked guide', async () => {
  await addLockedGuide('zajac', { obtain_mode: 'free' });
  for (const path of ['/', '/hladaj?q=zajac', '/hladaj?q=postup']) {
    const page = await shop.visitor().get(path);
    expect(page.status).toBe(200);
    expect(page.text).not.toMatch(/Tajný (postup|vzor)/);
  }
});

test('locking an open guide takes it out of the cached pages at once', async () => {
  const guide = await addLockedGuide('deka', {});
  expect(await leaksTo(shop.visitor(), guide)).toContain(guide.path);
  await saveGuide(await shop.open(), { id: guide.id, fields: { obtain_mode: 'free' } });
  expect(await leaksTo(shop.visitor(), guide)).toEqual([]);
});

test('a withdrawn guide stays open to whoever has unlocked it, and to nobody else', async () => {
  const guide = await addLockedGuide('sova', { published_at: null });
  const owner = await addCustomer();
  await grantUnlock(await shop.open(), owner.id, { guideId: guide.id }, 'free');
  expect((await owner.visitor.get(guide.path)).words()).toContain('Tajný postup');
  expect(await leaksTo(shop.visitor(), guide)).toEqual([]);
});

test.each([
  ['points', 'Získať za 50 bodov'],
  ['free', 'Získať zadarmo'],
])('the teaser of the mode %s says "%s" and leads to sign-in and back', async (mode, text) => {
  const { path } = await addLockedGuide(`teaser-${mode}`, { obtain_mode: mode, points_price: 50 });
  const page = await shop.visitor().get(path);
  expect(page.words('.guide-head')).toContain('Krátky úvod');
  expect(page.words('#odomknut a')).toBe(text);
  expect(page.$('#odomknut a').attr('href')).toBe(
    `/moje/prihlasenie?r=${encodeURIComponent(path)}`,
  );
});

test('the teaser of a guide for sale offers its product, while that is on sale', async () => {
  const product = await addProduct(shop, { price: 3.5, fields: { type: 'attachment' } });
  const guide = await addLockedGuide('macko', { obtain_mode: 'purchase', product_id: product });
  const page = await shop.visitor().get(guide.path);
  expect([page.words('#odomknut .price'), page.words('#odomknut button')]).toEqual([
    '3,50 €',
    'Kúpiť',
  ]);
  expect(page.$('#odomknut form').serialize()).toBe(`id=${product}&quantity=1&form_key=`);
  expect((await shop.visitor().get(`/api/blog/${guide.id}`)).json).toMatchObject({
    locked: true,
    price: 3.5,
  });

  const hidden = await addProduct(shop, { fields: { type: 'attachment', visible: false } });
  await saveGuide(await shop.open(), { id: guide.id, fields: { product_id: hidden } });
  const withdrawn = await shop.visitor().get(guide.path);
  expect(withdrawn.words('#odomknut')).toContain('Tento návod sa teraz nedá získať.');
  expect(withdrawn.$('#odomknut form')).toHaveLength(0);
});

test('anyone downloads the attachment of an open guide, under its own file name', async () => {
  const attachment = await addAttachment(shop, 'Strih', 'čiapka "S".pdf');
  await addGuide(shop, category, 'Baretka', { attachmentIds: [attachment] });
  const page = await shop.visitor().get(`${CATEGORY}/baretka`);
  expect(page.words('#prilohy small')).toBe('PDF · 1 kB');
  const file = await shop.visitor().get(page.$('#prilohy a').attr('href'));
  expect([file.text, file.headers.get('content-type')]).toEqual(['%PDF Strih', 'application/pdf']);
  expect(file.headers.get('content-disposition')).toMatch(/^attachment; filename="ciapka_S_.pdf"/);
});

test('an attachment that is sold by itself opens only for the account that has it', async () => {
  const attachmentId = await addAttachment(shop, 'E-kniha');
  await addProduct(shop, { fields: { type: 'attachment', attachment_id: attachmentId } });
  const [owner, other] = [await addCustomer(), await addCustomer()];
  await grantUnlock(await shop.open(), owner.id, { attachmentId }, 'order:2');
  const statusFor = async (visitor) => (await visitor.get(downloadPath(attachmentId))).status;
  expect(await Promise.all([owner.visitor, other.visitor, shop.visitor()].map(statusFor))).toEqual([
    200, 404, 404,
  ]);
});

test('a list without attachments says so', async () => {
  expect((await shop.visitor().get('/test/no-attachments')).words('body')).toBe('Žiadne prílohy');
});
