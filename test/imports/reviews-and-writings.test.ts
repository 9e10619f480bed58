import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { translator } from '../../src/platform/translations';
import { downloadPicture } from '../../src/providers/picture-download';
import { examineShop } from '../../src/shop/doctor';
import { heurekaReviewsJob } from '../../src/shop/imports';
import { fetchWritingPictures } from '../../src/shop/imports/writing-pictures';
import { moderateReviews } from '../../src/shop/reviews';
import { startFakeService } from '../support/fake-service';
import { describeWithSamples, samplePath } from '../support/samples';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';
import { faultsOf, load, moveInto } from './files';

const shop = useShop();
const get = (path) => shop.visitor().get(path);
const idOf = async (code) => (await shop.db('products').where({ code }).first()).id;

const review = (id, more, at = 1700000000) =>
  `<review><rating_id>${id}</rating_id><unix_timestamp>${at}</unix_timestamp>${more}</review>`;
const product = (names, ...reviews) =>
  `<product>${names}<reviews>${reviews.join('')}</reviews></product>`;

beforeAll(async () => {
  await load(shop, 'code;name;price;ean\nA;Vlna;3;\nB;Ihlice;4;8581234567894\nC;Háčik;5;');
  await load(shop, 'from;to\n/hacik.html;C');
});

describe('reviews', () => {
  test("Heureka's reviews find their products by code, EAN or old address, and name their source", async () => {
    const { created, notes } = await moveInto(
      shop,
      `<products>${[
        product('<productno>A</productno>', review(1, '<rating>4.5</rating><pros>Mäkká</pros>')),
        product('<ean>8581234567894</ean>', review(1, '<summary>Bez hviezd</summary>')),
        product('<url>https://old.example/hacik.html</url>', review(2, '<rating>2</rating>')),
        product(
          '<product_name>Cudzí</product_name><url>https://old.example/p/1/cudzi</url>',
          review(3, '<rating>1</rating>'),
        ),
      ].join('')}</products>`,
    );
    expect(created).toBe(3);
    expect(notes).toContain('1 (such as Cudzí)');
    const page = await get(`/en/p/${await idOf('A')}/vlna`);
    expect(page.words('.review')).toContain('Source: Heureka');
    expect(page.words('.review')).not.toContain('Verified');
    expect(page.words('.review-average')).toBe('4.0');
    expect(page.words('.review-notice')).toContain('have not verified their purchases');
    expect(page.$('script[type="application/ld+json"]').text()).not.toContain('Rating');
    const unrated = await get(`/en/p/${await idOf('B')}/ihlice`);
    expect(unrated.words('.review')).toContain('Bez hviezd');
    expect(unrated.words('.review-average')).toBe('');
  });

  test('a table is never verified, keeps spam hidden, names its bad rows, and can be undone', async () => {
    const head = 'Kód;Meno;Hodnotenie;Recenzia;Dátum;Stav;verified\n';
    expect(faultsOf(await load(shop, `${head}A;Eva;7;Dobrá;1.2.2025;1;1`))).toEqual([
      '2 Hodnotenie: 7 is not between 0 and 5.',
    ]);
    const rows = 'A;Eva;5;<b>Dobrá;1.2.2025 10:30;1;1\n;Robot;1;Kúpte si;2.2.2025;spam;1';
    const { changeId } = await moveInto(shop, head + rows);
    const stored = () => shop.db('reviews').where({ source: 'old-shop' }).orderBy('id');
    expect(await stored()).toMatchObject([
      { text: '<b>Dobrá', verified: false, created_at: Date.parse('2025-02-01T09:30:00Z') },
      { product_id: null, status: 'rejected', verified: false },
    ]);
    await undoChange(shop, changeId);
    expect(await stored()).toEqual([]);
  });

  test('the daily run takes new reviews, never a rejected one again, and the doctor tries the key', async () => {
    let reviews = review(7, '<name>Fero</name><total_rating>1</total_rating>');
    const heureka = await startFakeService(({ url }) => {
      if (url.searchParams.get('key') !== 'right') return { body: 'Invalid key' };
      const isOfShop = url.pathname === '/direct/dotaznik/export-review.php';
      return { body: isOfShop ? `<reviews>${reviews}</reviews>` : '<products/>' };
    });
    const run = async () => heurekaReviewsJob.run(await shop.open(), {});
    const verdict = async () =>
      (await examineShop(await shop.open(), translator('en'))).find(
        ({ check }) => check === 'reviews',
      )?.verdict;
    await shop.set({ 'heureka.key_sk': 'wrong', 'heureka.reviews_url_sk': heureka.url });
    await run();
    expect(heureka.requests).toEqual([]);
    await shop.set({ 'heureka.reviews': true });
    expect(await verdict()).toBe('fault');
    await expect(run()).rejects.toThrow('Heureka refused heureka.key_sk');

    await shop.set({ 'heureka.key_sk': 'right' });
    expect(await verdict()).toBe('ok');
    await run();
    const stored = () => shop.db('reviews').where({ name: 'Fero' });
    await moderateReviews(await shop.open(), await stored().pluck('id'), 'rejected');
    reviews += review(7, '<name>Fero</name><total_rating>2</total_rating>', 1700009999);
    await run();
    await heureka.stop();
    expect(await stored().pluck('status')).toEqual(['rejected']);
  });
});

describe('articles and pages', () => {
  const post = (id, slug, content, { type = 'post', status = 'publish', more = '' } = {}) =>
    `<item><title>Text ${slug}</title><link>https://old.example/2020/${slug}/</link>
    <excerpt:encoded></excerpt:encoded><content:encoded><![CDATA[${content}]]></content:encoded>
    <wp:post_id>${id}</wp:post_id><wp:post_name>${slug}</wp:post_name><wp:status>${status}</wp:status>
    <wp:post_type>${type}</wp:post_type><wp:post_date_gmt>2020-05-01 08:00:00</wp:post_date_gmt>${more}</item>`;
  const wxr = (...items) =>
    `<rss><channel><wp:wxr_version>1.2</wp:wxr_version>${items.join('')}</channel></rss>`;
  const bodyOf = async (slug) => (await shop.db('guide_texts').where({ slug }).first())?.body;

  test("WordPress's texts arrive clean and linked, only the public ones show, and undo removes them", async () => {
    const first = `<!-- wp:paragraph -->Pozri <a href="https://www.old.example/2020/o-nas/#tim" onclick="x()">nás</a>
a <a href="/hacik.html">háčik</a> [pozn. red.]

[vc_row]Druhý[/vc_row][contact-form-7 id="3"]<script>x()</script>`;
    const { changeId, created, notes } = await moveInto(
      shop,
      wxr(
        post(1, 'prvy', first, { more: '<category domain="category">Pletenie</category>' }),
        post(2, 'o-nas', 'Sme malí.', { type: 'page' }),
        post(3, 'koncept', 'x', { status: 'draft' }),
        post(4, 'sukromny', 'x', { status: 'private', type: 'page' }),
        post(5, 'heslo', 'x', { more: '<wp:post_password>a</wp:post_password>' }),
      ),
    );
    expect(created).toBe(5);
    expect(notes).toContain('vc_row, contact-form-7');
    expect(await bodyOf('prvy')).toBe(
      `<p>Pozri <a href="/info/o-nas#tim">nás</a><br />a <a href="/p/${await idOf('C')}/hacik">háčik</a> [pozn. red.]</p><p>Druhý</p>`,
    );
    expect((await get('/2020/prvy/')).path).toBe('/navody-inspiracie/pletenie/prvy');
    expect((await get('/?page_id=2')).words('main')).toContain('Sme malí.');
    const hidden = ['clanky/koncept', 'clanky/heslo'].map((end) => `/navody-inspiracie/${end}`);
    for (const path of [...hidden, '/info/sukromny', '/2020/heslo/'])
      expect((await get(path)).status).toBe(404);

    await undoChange(shop, changeId);
    expect(await shop.db('guides')).toEqual([]);
    expect(await shop.db('categories').where({ type: 'blog' })).toEqual([]);
    expect((await get('/info/o-nas')).status).toBe(404);
  });

  test('pictures come by a job, and the undo of a later import brings the earlier text back', async () => {
    const create = { width: 40, height: 30, channels: 3, background: 'red' } as const;
    const png = await sharp({ create }).png().toBuffer();
    const host = await startFakeService(({ url }) =>
      url.pathname === '/a.png' ? { body: png } : undefined,
    );
    const table = (words) =>
      `Nadpis;Obsah;Obrázok\nFotky;<p>${words}<img src='${host.url}/a.png' alt='Klbko'><img src='${host.url}/b.png'></p>;${host.url}/a.png`;
    await load(shop, table('Prvé'));
    expect(await bodyOf('fotky')).toBe('<p>Prvé</p>');
    const jobs = () => shop.db('jobs').where({ name: 'imports.writingPictures' });
    const { payload } = await jobs().first();
    await jobs().delete();
    await fetchWritingPictures(await shop.open(), payload, (address) =>
      downloadPicture(address, { isAllowed: (ip) => ip === '127.0.0.1' }),
    );
    await host.stop();
    const body = await bodyOf('fotky');
    expect(body).toMatch(/^<p>Prvé<img src="\/data\/[^>]*alt="Klbko" \/><\/p>$/);
    expect((await shop.db('guides').first()).picture).toMatchObject({ width: 40 });

    const { changeId } = await moveInto(shop, table('Druhé'));
    expect(await bodyOf('fotky')).toBe(body.replace('Prvé', 'Druhé'));
    await undoChange(shop, changeId);
    expect(await bodyOf('fotky')).toBe(body);
  });

  test('a title with nothing else, such as a total under the table, is refused', async () => {
    const report = await load(shop, 'nadpis;obsah;stav\nVlna;Text;1.0\nSpolu;;');
    expect(faultsOf(report)).toEqual(['3 obsah: A value is required.']);
  });

  test('a table with prices is a catalogue, whatever texts it has', async () => {
    const report = await load(shop, 'kód;názov;cena;text;hodnotenie\nD;Niť;2;Pevná;5');
    expect(report.kind).toBe('catalog');
  });
});

describeWithSamples('real files', () => {
  const sample = (name) => readFile(samplePath(name));

  test("Heureka's exports give five reviews each", async () => {
    expect((await moveInto(shop, await sample('reviews/heureka-shop.xml'))).created).toBe(5);
    const file = await sample('reviews/heureka-products.xml');
    const addresses = [...new Set(String(file).match(/http:[^\]]+/g))];
    await load(shop, `from;to\n${addresses.map((old, at) => `${old};${'ABCD'[at]}`).join('\n')}`);
    expect((await moveInto(shop, file)).created).toBe(5);
  });

  test("WordPress's test site gives 58 articles and 21 pages, with no markup of its own", async () => {
    const { notes } = await moveInto(shop, await sample('wordpress/theme-test.xml'));
    expect(notes).toContain('Articles: 58, pages: 21.');
    const bodies = await shop.db('guide_texts').pluck('body');
    expect(bodies.join()).not.toMatch(/\[\/?(caption|gallery|audio)|<!--|<img src="http/);
  });
});
