import fc from 'fast-check';
import { MINUTE } from '../../src/common/dates';
import { saveProduct } from '../../src/shop/products';
import { MOST_MISSING_PAGES } from '../../src/shop/redirects/missing-pages';
import { countMissingPage, parseAddress } from '../../src/shop/redirects';
import { writeAddress } from '../../src/shop/redirects/addresses';
import { faultsOf, feed, feedItem, load } from '../imports/files';
import { signedIn } from '../support/accounts';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();
const PATH = '/en/admin/redirects';
let admin;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

async function add(source, target) {
  return admin.submit(await admin.get(`${PATH}/new`), '#edit', { source, target });
}

/** The new address, or else the status. */
async function leadsTo(address) {
  const { status, location } = await shop.visitor().get(address, { follow: false });
  return status === 301 ? location : status;
}

function upload(content) {
  const form = new FormData();
  form.set('file', new Blob([content]), 'old.xml');
  return admin.post(`${PATH}/upload`, form);
}

const productOf = (code) => shop.db('products').where({ code }).first();

describe('a redirect', () => {
  test("from under a category's address wins over the category's own corrections", async () => {
    await addProduct(shop, { category: 'Priadze' });
    const sources = ['/priadze/merino-123', '/priadze/57'];
    for (const source of sources) await add(source, '/podmienky');
    for (const source of sources) expect(await leadsTo(source)).toBe('/podmienky');
  });

  test.each([
    ['/stara-vlna/', ['/stara-vlna', '/Stara-Vlna/', '/stara-vlna?sort=2'], ['/en/stara-vlna']],
    ['https://www.stary.sk/čaj a káva', ['/%C4%8Daj%20a%20k%C3%A1va', '/%E8aj%20a%20k%E1va'], []],
    ['/index.php?id=5&a=b', ['/index.php?a=b&id=5&x=1'], ['/index.php?id=5', '/index.php']],
    ['/en/old', ['/en/old/'], ['/old', '/de/old']],
    ['/cz/a/b/c/d/100%', ['/cz/a/b/c/d/100%', '/cz/a/b/c/d/100%25'], ['/cz/%00']],
    ['/?p=12', ['/?p=12'], []],
  ])('from %s covers each spelling of it, and nothing else', async (source, same, others) => {
    await add(source, '/podmienky');
    for (const address of same) expect(await leadsTo(address)).toBe('/podmienky');
    for (const address of others) expect(await leadsTo(address)).toBe(404);
  });

  test('never hides a page of the shop, and hands on the campaign', async () => {
    await add('/hladaj', '/podmienky');
    await add('/akcia', '/info?x=1#top');
    expect([await leadsTo('/hladaj'), await leadsTo('/?p=13')]).toEqual([200, 200]);
    expect(await leadsTo('/akcia?gclid=7&y=2')).toBe('/info?x=1&gclid=7#top');
  });

  test('follows a renamed product, at the end of a chain in one step', async () => {
    const id = await addProduct(shop, { name: 'Ihlica', fields: { code: 'IH' } });
    await add('/prva', '/druha');
    await add('/druha', 'IH');
    await add('/treti', `${shop.url}/cs/p/${id}/x`);
    await saveProduct(await shop.open(), { id, texts: { sk: { name: 'Háčik' } } });
    expect(await leadsTo('/prva')).toBe(`/p/${id}/hacik`);
    expect(await leadsTo('/treti')).toBe(`/cs/p/${id}/hacik`);
  });

  test('that only changes the case does not lead to itself', async () => {
    await add('/Nikde', '/nikde');
    expect([await leadsTo('/Nikde'), await leadsTo('/nikde')]).toEqual(['/nikde', 404]);
  });

  test.each([
    ['/druha-cesta', '/prva-cesta?x=1', 'would form a loop'],
    ['/PRVA-cesta/', '/x', 'has a redirect already'],
    ['/a', '/a/', 'the same as the old'],
    ['/', '/x', 'home page cannot'],
    ['/a', 'https://example.com/x', 'only to a page of this shop'],
    ['/a', '//example.com', 'only to a page of this shop'],
    ['/a', 'NIC', 'no such product'],
  ])('from %s to %s is refused with the cause', async (source, target, cause) => {
    await add('/prva-cesta', '/druha-cesta');
    const page = await add(source, target);
    expect([page.status, page.words()]).toEqual([422, expect.stringContaining(cause)]);
    expect(await leadsTo('/druha-cesta')).toBe(404);
  });

  test('is found in the list, changed and deleted', async () => {
    await add('/zmena', '/a1');
    const list = await admin.get(`${PATH}?q=https://stary.sk/Zmena/`);
    const form = await admin.get(list.$('tbody a').first().attr('href'));
    await admin.submit(form, '#edit', { source: '/zmena2', target: '/a2' });
    expect([await leadsTo('/zmena'), await leadsTo('/zmena2')]).toEqual([404, '/a2']);
    await admin.submit(form, 'input[name=ids]');
    expect(await leadsTo('/zmena2')).toBe(404);
  });

  test('keeps its address when that is saved again', () => {
    const piece = fc.constantFrom(...'%/?&=#+ aČ', '%25', '%C4%8D', '%3F', '%00', '%E8');
    const written = (text) => writeAddress(parseAddress(text));
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const once = written(pieces.join(''));
        expect(written(once)).toBe(once);
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});

describe('a file', () => {
  test('of addresses is checked whole, and loading it again changes nothing', async () => {
    const good = 'Stará adresa;Nová adresa\n/t1;/t2\n/t2;/t3\n/t1/;/t2\n/t4/;/t4\n';
    const refused = await load(shop, `${good}/t3;/t1\n/T1;/x\n/t5;`);
    expect(faultsOf(refused)).toEqual([
      '6 Nová adresa: The redirects would form a loop.',
      '7 Stará adresa: Row 2 sends this address elsewhere.',
      '8 Nová adresa: A value is required.',
    ]);
    expect(await load(shop, good)).toMatchObject({ kind: 'redirects', created: 2, unchanged: 2 });
    expect(await load(shop, good)).toMatchObject({ created: 0, updated: 0, unchanged: 4 });
    expect((await upload('from,to\n/t2,/t9')).words()).toContain('changed: 1');
    expect(await leadsTo('/t1')).toBe('/t9');
  });

  test('imported as a feed keeps its ids and addresses, and spares edited redirects', async () => {
    const variant = (id) =>
      feedItem(
        `V${id}`,
        `Niť ${id}`,
        2,
        `<URL>https://s.sk/nit/?variantId=${id}&amp;utm_source=h</URL><ITEMGROUP_ID>V</ITEMGROUP_ID>`,
      );
    await add('/nit?variantId=2', '/moja');
    const content = feed(variant(1), variant(2));
    await load(shop, content);
    const { id, parent_id, feed_item_id } = await productOf('V1');
    expect(feed_item_id).toBe('V1');
    expect(await leadsTo('/nit/?variantId=1')).toBe(`/p/${id}/nit-1`);
    expect(await leadsTo('/nit/?variantId=2')).toBe('/moja');
    expect(await leadsTo('/nit/')).toBe(`/p/${parent_id}/nit`);
    expect(await load(shop, content)).toMatchObject({ unchanged: 3 });
  });

  test('uploaded as an old feed gives earlier products their addresses and ids only', async () => {
    await load(shop, 'code,name,price,ean\nA/1,Aa,1,\nwoo-7,Bb,1,\nC,Cc,1,859\nD,Dd,1,');
    const item = (id, more = '') =>
      feedItem(id, 'Iné', '99 Kč', `<URL>https://s.cz/z/${id}</URL>${more}`);
    const items = [item('A_1'), item(7), item(8, '<EAN>859</EAN>'), item('D'), item('PREC')];
    const page = await upload(feed(...items));
    expect(page.words()).toMatch(/New: 4.*skipped: 1.*No product matches the item "PREC"/);
    for (const [code, old] of Object.entries({ 'A/1': 'A_1', 'woo-7': '7', C: '8', D: 'D' })) {
      const { id, feed_item_id } = await productOf(code);
      expect(feed_item_id).toBe(old);
      expect(await leadsTo(`/z/${old}`)).toMatch(new RegExp(`^/cs/p/${id}/(aa|bb|cc|dd)$`));
    }
    expect((await upload('code,name\n1,x')).words()).toContain('neither a Heureka');
  });
});

describe('the report of missing pages', () => {
  const reported = () => shop.db('missing_pages').orderBy('times', 'desc');

  beforeEach(async () => {
    await admin.get(`${PATH}/missing`);
    await shop.db('missing_pages').delete();
  });

  test('is written once a minute, and one click makes a redirect from a row', async () => {
    const id = await addProduct(shop, { name: 'Priadza Alpaka' });
    const old = '/eshop/priadza-alpaka-77.html';
    await leadsTo(old);
    await leadsTo(old);
    expect(await reported()).toEqual([]);
    shop.clock.advance(MINUTE);
    await leadsTo(old);
    expect(await reported()).toMatchObject([{ address: old, times: 3 }]);
    const after = await admin.submit(await admin.get(`${PATH}/missing`), 'input[name=target]');
    expect(after.words()).toContain('No page is missing');
    expect(await leadsTo(old)).toBe(`/p/${id}/priadza-alpaka`);
  });

  test('holds no reference, token or e-mail address', async () => {
    const token = '0123456789abcdef'.repeat(2);
    const secrets = ['/cs/sledovanie-zasielky/abc', `/sledovanie/${token}`, '/x/jana@shop.test'];
    for (const address of [...secrets, `/x.php?id=5&key=abc&p=${token}`]) await leadsTo(address);
    await admin.get(`${PATH}/missing`);
    expect(await reported()).toMatchObject([{ address: '/x.php?id=5' }]);
  });

  test('stays bounded in a flood, and keeps what many ask for', async () => {
    const open = await shop.open();
    for (const address of ['/casta', '/casta']) await leadsTo(address);
    for (let number = 0; number < 3000; number += 1) {
      if (number % 600 === 599) shop.clock.advance(MINUTE);
      await countMissingPage(open, parseAddress(`/n-${number}`));
    }
    const rows = await reported();
    expect([rows.length, rows[0].address]).toEqual([MOST_MISSING_PAGES, '/casta']);
  });
});
