import iconv from 'iconv-lite';
import { findActiveAccount, loadMainContacts } from '../../src/shop/customers';
import { fetchCategoryPicture } from '../../src/shop/imports/category-pictures';
import { unsubscribe } from '../../src/shop/newsletter';
import { picture } from '../forms/filling';
import { addAccount } from '../support/accounts';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';
import { faultsOf, load, moveInto, refusalOf } from './files';

const shop = useShop();
const HEADER =
  'id;parentId;parentUrl;expandInMenu;visible;priority;access;title;url;topDescription;bottomDescription;metaTitle;metaDescription';

const categories = (...rows) => [HEADER, ...rows].join('\n');
const placeOf = async (path) => (await shop.visitor().get(path)).path;
const pageAt = async (path) => (await shop.visitor().get(path)).words('main');

function categoryAt(slug) {
  return shop.db('categories').join('category_texts', 'id', 'category_id').where({ slug }).first();
}

async function accountOf(email) {
  const { id } = await shop.db('accounts').where({ email }).first();
  const open = await shop.open();
  return { ...(await findActiveAccount(open, id)), ...(await loadMainContacts(open, id)) };
}

describe('categories', () => {
  const file = categories(
    '12;10;;0;1;1;all;Doplnky;doplnky-2;;;;',
    '10;1;;0;1;2;all;Ženy;pre-zeny;<p>Hore</p><script>x()</script>;Dole;Móda pre ženy;Popis',
    '11;1;;0;1;1;all;Muži;muzi;;;;',
    '13;;muzi;0;1;1;all;Doplnky;doplnky;;;;',
    '14;11;;0;0;2;all;Čiapky;muzi/čiapky_zimné;;;;',
    '15;1;;0;1;3;logged-in;Klub;klub;;;;',
  );

  test('Shoptet’s join those that products have made, and keep their old addresses', async () => {
    const products =
      'code,name,price,category\nA,Šatka,9,Ženy > Doplnky\nB,Opasok,9,Muži > Doplnky';
    await load(shop, products);
    const report = await moveInto(shop, iconv.encode(file, 'windows-1250'));
    expect(report).toMatchObject({ kind: 'categories', created: 2, updated: 4 });
    expect(await categoryAt('pre-zeny')).toMatchObject({
      position: 2,
      description: '<p>Hore</p>',
      bottom_text: '<p>Dole</p>',
      seo_title: 'Móda pre ženy',
      seo_description: 'Popis',
    });
    expect(await pageAt('/doplnky')).toContain('Opasok');
    expect(await pageAt('/doplnky-2')).toContain('Šatka');
    expect((await categoryAt('ciapky-zimne')).visible).toBe(false);
    expect((await categoryAt('klub')).visible).toBe(false);
    expect(await placeOf('/muzi/%C4%8Diapky_zimn%C3%A9/')).toBe('/ciapky-zimne');

    const { tally } = await undoChange(shop, report.changeId);
    expect(tally).toEqual({ category: { restored: 4, removed: 2 }, redirect: { removed: 1 } });
    expect(await pageAt('/doplnky')).toContain('Šatka');
  });

  test('a later file moves and renames them, and a Czech one translates them', async () => {
    await load(shop, file);
    const xml = (body) => `<SHOP><CATEGORIES><CATEGORY>${body}</CATEGORY></CATEGORIES></SHOP>`;
    const klub = (title, slug) =>
      xml(
        `<ID>15</ID><PARENT_ID>11</PARENT_ID><TITLE>${title}</TITLE><INDEX_NAME>${slug}</INDEX_NAME>`,
      );
    expect(await moveInto(shop, klub('Pánsky klub', 'klub'))).toMatchObject({ updated: 1 });
    const parent_id = (await categoryAt('muzi')).id;
    expect(await categoryAt('klub')).toMatchObject({ name: 'Pánsky klub', parent_id });
    await moveInto(shop, klub('Pánský klub', 'pansky-klub'), { language: 'cs' });
    expect(await categoryAt('pansky-klub')).toMatchObject({ language: 'cs', parent_id });
    const unknown = load(shop, categories('99;1;;0;1;1;;Nic;nic;;;;'), { language: 'cs' });
    expect(await refusalOf(unknown)).toContain('main language first');
  });

  test('a circle, a lost parent and a repeated id are refused, and a taken address is named', async () => {
    const rows = ['20;21;;;;;;A;a', '21;20;;;;;;B;b', '22;77;;;;;;C;c', '23;22;;;;;;D;d'];
    const broken = categories(...rows, '24;1;;;;;;E;admin', '24;1;;;;;;F;f');
    const report = await load(shop, broken, { skipInvalid: true });
    expect(faultsOf(report).map((fault) => fault.slice(0, 24))).toEqual([
      '2 parentId: The category',
      '3 parentId: The category',
      '4 parentId: Neither the ',
      '5 parentId: Neither the ',
      '7 id: The code is a dupl',
    ]);
    expect(report).toMatchObject({ created: 1, warnings: [{ values: { names: '/admin' } }] });
  });

  test('PrestaShop’s and WooCommerce’s lead their old addresses on, and bring a picture', async () => {
    const presta = `Category ID;Active (0/1);Name *;Parent category;Root category (0/1);URL rewritten;Image URL
      2;1;Home;Root;1;home;
      3;1;Hračky;Home;0;hracky;https://old.test/3.png
      4;1;Kocky;Hračky;0;kocky;`;
    const products = `Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Reference #
      1;1;Stavebnica;Kocky;10;K1`;
    await load(shop, products);
    expect(await load(shop, presta)).toMatchObject({
      format: 'prestashop',
      created: 1,
      updated: 1,
    });
    expect(await load(shop, products)).toMatchObject({ unchanged: 1 });
    expect(await pageAt('/hracky')).toContain('Stavebnica');
    expect(await placeOf('/4-kocky')).toBe('/kocky');
    const { payload } = await shop.db('jobs').where({ name: 'imports.categoryPicture' }).first();
    await fetchCategoryPicture(await shop.open(), payload, async () =>
      Buffer.from(await (await picture()).arrayBuffer()),
    );
    expect((await categoryAt('hracky')).picture).toMatchObject({ file: expect.any(String) });

    await moveInto(shop, 'term_id,name,slug,parent\n7,Čaje,caje,0\n8,Zelené,zelene,7');
    expect(await placeOf('/kategoria-produktu/caje/zelene/')).toBe('/zelene');
  });
});

test('Shoptet’s redirects lead to the categories under their old addresses', async () => {
  await moveInto(shop, 'fromUrl;toUrl;automatic\n/pani/;/muzi/;1\nstare-damy/;pre-zeny/;0');
  expect(await placeOf('/pani/')).toMatch(/^\/muzi/);
  expect(await placeOf('/stare-damy/')).toMatch(/^\/pre-zeny/);
  expect(await pageAt('/muzi/')).toContain('Opasok');
});

describe('customers', () => {
  test('Shoptet’s XML brings each account of a firm, with its addresses and price list', async () => {
    const account = (email) =>
      `<ACCOUNT><EMAIL>${email}</EMAIL><PHONE>0903123456</PHONE></ACCOUNT>`;
    const xml = `<CUSTOMERS><CUSTOMER><CUSTOMER_GROUP>Firmy</CUSTOMER_GROUP><PRICELIST>Školy</PRICELIST>
      <ACCOUNTS>${account('a@skola.test')}${account('b@skola.test')}</ACCOUNTS>
      <BILLING_ADDRESS><FULL_NAME>Ján Malý</FULL_NAME><STREET>Dlhá</STREET><HOUSE_NUMBER>2</HOUSE_NUMBER>
      <CITY>Nitra</CITY><ZIP>949 01</ZIP><COUNTRY>Slovensko</COUNTRY><COMPANY_ID>00151742</COMPANY_ID></BILLING_ADDRESS>
      </CUSTOMER></CUSTOMERS>`;
    const rights = ['imports:write', 'customers:write'];
    expect(await refusalOf(load(shop, xml, { rights }))).toContain('Products');
    const report = await moveInto(shop, xml);
    expect(report).toMatchObject({ created: 2, notes: expect.stringContaining('Školy') });
    expect(await accountOf('b@skola.test')).toMatchObject({
      lastName: 'Malý',
      priceGroup: 'skoly',
      phone: { raw: '+421903123456' },
      invoice: { street: 'Dlhá 2', companyNumber: '00151742' },
    });
    const { tally } = await undoChange(shop, report.changeId);
    expect(tally).toEqual({ account: { removed: 2 }, priceList: { removed: 1 } });
  });

  test('retail makes no list, wholesale is its role, and a list that staff gave stands', async () => {
    await addAccount(shop, { email: 'old@shop.test' });
    await addAccount(shop, { email: 'vo@shop.test', roles: ['ROLE_WHOLESALE'] });
    const file = `email;billingFullName;customerGroup;pricelistName
      retail@shop.test;A B;Koncový zákazník;Hlavný cenník
      new@shop.test;A B;Veľkoobchod;
      old@shop.test;A B;VIP;Hlavný cenník
      vo@shop.test;A B;VIP;`;
    const report = await moveInto(shop, file);
    expect(report).toMatchObject({ created: 2, updated: 1, unchanged: 1 });
    expect((await accountOf('retail@shop.test')).priceGroup).toBeUndefined();
    expect((await accountOf('new@shop.test')).roles).toContain('ROLE_WHOLESALE');
    expect((await accountOf('old@shop.test')).priceGroup).toBe('vip');
    expect((await accountOf('vo@shop.test')).priceGroup).toBeUndefined();
    expect(await shop.mails()).toEqual([]);
    await undoChange(shop, report.changeId);
    expect((await accountOf('old@shop.test')).priceGroup).toBeUndefined();
  });

  test('consents come along, but not those of disabled accounts or of people who have left', async () => {
    const file = `Customer ID;Active (0/1);Email *;Last Name *;First Name *;Newsletter (0/1);Groups (x,y,z...)
      1;1;on@shop.test;Nová;Eva;1;Visitor,Customer
      2;0;off@shop.test;Stará;Eva;1;Customer
      3;1;left@shop.test;Preč;Eva;1;
      4;1;no@shop.test;Tichá;Eva;0;`;
    await unsubscribe(await shop.open(), 'left@shop.test', 'link');
    const subscribed = () => shop.db('subscribers').where({ is_subscribed: true }).pluck('email');
    const report = await moveInto(shop, file);
    expect(report).toMatchObject({ created: 3, notes: expect.stringContaining('Disabled') });
    expect(await subscribed()).toEqual(['on@shop.test']);
    await undoChange(shop, report.changeId);
    expect(await subscribed()).toEqual([]);
    await load(shop, file);
    expect(await subscribed()).toEqual(['on@shop.test']);
  });
});
