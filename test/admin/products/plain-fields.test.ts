import { emptyValue, isText } from '../../../src/common/product-field-kinds';
import { PRODUCT_FIELDS, PRODUCT_TEXTS } from '../../../src/common/product-fields';
import { selectTexts } from '../../../src/platform/translations';
import { readEditableProduct, withInherited } from '../../../src/shop/catalog';
import { copyProduct, saveProduct } from '../../../src/shop/products';
import { exported, faultsOf, load } from '../../imports/files';
import { signedIn } from '../../support/accounts';
import { useShop } from '../../support/shop';
import { ADMIN, idOf, save } from './office';

const shop = useShop();
const ALL = [...PRODUCT_FIELDS, ...PRODUCT_TEXTS];
const CHECKED = { ean: '85800011', own_slug: 'adresa', video_url: 'https://youtu.be/abcdefghijk' };

/** What is typed into the field, and what is then stored. */
function sampleOf(field) {
  if (field.kind === 'html') return ['Text', '<p>Text</p>'];
  if (isText(field)) return Array(2).fill(CHECKED[field.name] ?? 'Text');
  if (field.kind === 'flag') return [true, true];
  if (field.kind === 'money') return ['12,30', 1230];
  if (field.kind === 'decimal') return ['1,255', 1.255];
  if (field.kind === 'quantity') return ['1,255', 1255];
  if (field.kind === 'choice') return [field.choices[1], field.choices[1]];
  return [String(field.most), field.most];
}

function samples(fields, valueOf = (field) => sampleOf(field)[1]) {
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}

async function storedOf(id) {
  const { row, texts } = await readEditableProduct(await shop.open(), id);
  return { ...row, ...texts.sk };
}

let owner;
let filled;
beforeAll(async () => {
  owner = await signedIn(shop, ADMIN);
  const typed = ALL.map((field) => [
    PRODUCT_FIELDS.includes(field as never) ? field.name : `${field.name}_sk`,
    sampleOf(field)[0],
  ]);
  const values = { code: 'FULL', name_sk: 'Plný', price: '5', ...Object.fromEntries(typed) };
  filled = idOf(await save(owner, 'products/new', values));
});

test('every field is stored as typed, and stays when the form is saved again', async () => {
  await save(owner, `products/${filled}`, { price: '6' });
  expect(await storedOf(filled)).toMatchObject({ ...samples(ALL), revision: 1 });
});

test('a product that is given nothing is shown, and has every other field empty', async () => {
  const draft = { fields: { code: 'BARE' }, texts: { sk: { name: 'Holý' } } };
  const stored = await storedOf(await saveProduct(await shop.open(), draft));
  const empty = samples(ALL, (field) => emptyValue(field, false));
  expect(stored).toMatchObject({ ...empty, visible: true });
});

test('a copy has every field but those that only one product can have', async () => {
  const copy = await storedOf(await copyProduct(await shop.open(), filled));
  const unique = ALL.filter((field) => field.reach === 'unique');
  const emptied = samples(unique, (field) => emptyValue(field, false));
  expect(copy).toMatchObject({ ...samples(ALL), ...emptied, visible: false });
});

test('every field with a column comes back from an export', async () => {
  const [header, ...rows] = (await exported(shop)).split('\n');
  const row = rows.find((each) => each.startsWith('FULL'));
  expect(faultsOf(await load(shop, `${header}\n${row?.replace('FULL', 'BACK')}\n`))).toEqual([]);
  const { id } = await shop.db('products').where({ code: 'BACK' }).first();
  expect(await storedOf(id)).toMatchObject(samples(ALL.filter((field) => field.synonyms)));
});

test('a new variant stores no inherited field, and is sold with those of its parent', async () => {
  const id = idOf(await save(owner, `products/new?parent=${filled}`, { code: 'FULL-S' }));
  const stored = await storedOf(id);
  const inherited = PRODUCT_FIELDS.filter((field) => field.reach === 'inherited');
  expect(stored).toMatchObject(samples(inherited, (field) => emptyValue(field, true)));
  expect(await withInherited(await shop.open(), [stored])).toMatchObject([samples(inherited)]);
});

test.each(['sk', 'cs', 'en'] as const)('every field has its words in %s', (language) => {
  const texts = selectTexts(language, ['admin-products']);
  const keys = ALL.flatMap((field) => [
    `field.${field.name}`,
    ...(field.hasHint ? [`hint.${field.name}`] : []),
    ...(field.kind === 'choice' ? field.choices.map((each) => `${field.labels}.${each}`) : []),
  ]);
  expect(keys.filter((key) => !texts[`admin-products.${key}`])).toEqual([]);
});

test("the log finds a changed field by its label, not only by the column's name", async () => {
  const id = idOf(
    await save(owner, 'products/new', { code: 'LOG', name_sk: 'Závažie', price: '5' }),
  );
  await save(owner, `products/${id}`, { weight_grams: '250' });
  const found = async (words) => (await owner.get(`/admin/log?q=${words}`)).words('tbody');
  expect(await found('hmotnost+250')).toMatch(/Hmotnosť \(g\): .*250/);
  expect(await found('vyrobca+250')).toBe('');
});
