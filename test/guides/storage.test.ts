import { readdir } from 'node:fs/promises';
import { ensureAttributeValue, ensureCategoryPath } from '../../src/shop/catalog';
import { createAccount } from '../../src/shop/customers';
import {
  deleteAttachment,
  deleteGuide,
  grantUnlock,
  listGuides,
  listUnlockedAttachments,
  listUnlockedGuides,
  loadAttachments,
  loadGuideCards,
  loadWholeGuide,
  readAttachmentFile,
  revokeUnlock,
  saveAttachment,
  saveGuide,
} from '../../src/shop/guides';
import { hasUnlocked } from '../../src/shop/guides/unlocks';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { addAttachment, addGuide, addGuideCategory } from './fixtures';

const shop = useShop();
const run = async (rule, ...rest) => rule(await shop.open(), ...rest);
const faultsOf = (promise) =>
  promise.then(
    () => [],
    (refusal) => Object.keys(refusal.fields),
  );
let category;

beforeAll(async () => {
  category = await addGuideCategory(shop, 'Pletenie');
});

test('a guide is stored whole, with safe HTML, and can be saved again as it was loaded', async () => {
  const yarn = await addProduct(shop);
  const easy = await ensureAttributeValue(await shop.open(), { sk: 'Náročnosť' }, { sk: 'Ľahká' });
  const pattern = await addAttachment(shop, 'Strih');
  const picture = { file: 'a.webp', width: 3, height: 2 };
  const id = await addGuide(shop, category, 'Teplý šál', {
    fields: { picture },
    body: '<p onclick="x()">Pleťte</p><script>x()</script>',
    materials: [
      { id: yarn, quantity: 2 },
      { id: yarn, quantity: 1 },
    ],
    attributeValueIds: [easy],
    attachmentIds: [pattern],
  });
  const whole = await run(loadWholeGuide, id);
  expect(whole).toMatchObject({
    fields: { category_id: category, picture, obtain_mode: null },
    texts: { sk: { slug: 'teply-sal', short: '<p>Krátky úvod</p>', body: '<p>Pleťte</p>' } },
    materials: [{ id: yarn, quantity: 3 }],
    attributeValueIds: [easy],
    attachmentIds: [pattern],
  });
  await run(saveGuide, whole);
  expect(await run(loadWholeGuide, id)).toEqual({ ...whole, revision: 1 });
  await expect(run(saveGuide, whole)).rejects.toMatchObject({ code: 'stale' });
});

test('two guides of one title get two addresses, and a chosen slug outlives other edits', async () => {
  const first = await addGuide(shop, category, 'Čiapka');
  const second = await addGuide(shop, category, 'Čiapka');
  await run(saveGuide, { id: first, texts: { sk: { slug: 'Moja čiapka' } } });
  await run(saveGuide, { id: first, texts: { sk: { body: 'Nový postup' } } });
  const cards = await run(loadGuideCards, 'sk', [first, 9999, second]);
  expect(cards.map((card) => card.path)).toEqual([
    '/navody-inspiracie/pletenie/moja-ciapka',
    '/navody-inspiracie/pletenie/ciapka-2',
  ]);
});

test('a guide that makes no sense is refused with the name of the field', async () => {
  const goods = await addProduct(shop);
  const goodsCategory = await ensureCategoryPath(await shop.open(), ['Vlny']);
  const faults = (guide) => faultsOf(addGuide(shop, category, 'Chybný', guide));
  expect(await faultsOf(addGuide(shop, category, ' '))).toEqual(['title']);
  expect(await faults({ fields: { category_id: goodsCategory } })).toEqual(['category_id']);
  expect(await faults({ fields: { obtain_mode: 'points' } })).toEqual(['points_price']);
  expect(await faults({ fields: { obtain_mode: 'purchase', product_id: goods } })).toEqual([
    'product_id',
  ]);
  expect(await faults({ materials: [{ id: 9999, quantity: 1 }] })).toEqual(['materials']);
  expect(await faults({ materials: [{ id: goods, quantity: 0 }] })).toEqual(['materials.0']);
  expect(await faults({ attachmentIds: [9999] })).toEqual(['attachmentIds']);
  expect((await run(listGuides, 'sk', { search: 'chybny' })).total).toBe(0);
});

test('refunding one purchase leaves what another source unlocked', async () => {
  const account = await createAccount(await shop.open(), { email: 'eva@shop.test' });
  const [inGuide, single] = [await addAttachment(shop, 'Vzor'), await addAttachment(shop, 'Kniha')];
  const guideId = await addGuide(shop, category, 'Sveter', { attachmentIds: [inGuide] });
  expect(await run(grantUnlock, account, { guideId }, 'order:1')).toBe(true);
  expect(await run(grantUnlock, account, { guideId }, 'order:1')).toBe(false);
  await run(grantUnlock, account, { guideId }, 'order:2');
  await run(grantUnlock, account, { attachmentId: single }, 'points:1');
  expect(await run(listUnlockedGuides, 'sk', account)).toMatchObject([{ id: guideId }]);
  expect(await run(listUnlockedAttachments, account)).toMatchObject([
    { id: single },
    { id: inGuide },
  ]);

  await run(revokeUnlock, account, { guideId }, 'order:1');
  expect(await run(hasUnlocked, account, { attachmentId: inGuide })).toBe(true);
  await expect(run(deleteGuide, guideId)).rejects.toMatchObject({ code: 'in_use' });
  await expect(run(deleteAttachment, single)).rejects.toMatchObject({ code: 'in_use' });

  await run(revokeUnlock, account, { guideId });
  expect(await run(hasUnlocked, account, { attachmentId: inGuide })).toBe(false);
  await run(deleteGuide, guideId);
  expect(await run(loadGuideCards, 'sk', [guideId])).toEqual([]);
});

test('a replaced or deleted attachment leaves no file behind', async () => {
  const countFiles = async () =>
    (await readdir(`${shop.platform.env.dataDir}/files/attachments`)).length;
  const id = await addAttachment(shop, 'Šablóna');
  const before = await countFiles();
  const content = Buffer.from('nová');
  await run(saveAttachment, { id, file: { name: 'C:\\moje\\nová.txt', type: 'a\nb', content } });
  expect(await run(readAttachmentFile, id)).toEqual({
    name: 'nová.txt',
    type: 'application/octet-stream',
    content,
  });
  expect(await run(loadAttachments, [id])).toMatchObject([{ name: 'Šablóna', size: 5 }]);
  expect(await countFiles()).toBe(before);
  await run(deleteAttachment, id);
  expect(await countFiles()).toBe(before - 1);
});
