import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { feed, feedItem, load } from '../imports/files';
import { signedIn } from '../support/accounts';
import { jarmok } from '../support/command';
import { useShop } from '../support/shop';
import { undoChange } from '../undo/undoing';

const shop = useShop();
const PAGE = '/en/admin/redirects/check';
const OLD = 'https://old.example';
let admin;

const sitemap = (paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${OLD}${path}</loc></url>`).join('')}</urlset>`;
const lines = async (state) => {
  const { id } = await shop.db('move_checks').orderBy('id', 'desc').first();
  return shop.db('move_lines').where({ check_id: id, state }).orderBy('id');
};

async function settled() {
  await shop.runJobs();
  return admin.get(PAGE);
}

function send(files) {
  const form = new FormData();
  for (const [name, content] of Object.entries(files))
    form.append('file', new Blob([content as string]), name);
  return admin.post(PAGE, form);
}

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const rows = ['A;Vlna merino;3;Priadze;1', 'B;Ihlice 4 mm;4;;1', 'C;Skrytý;5;;0'];
  const twins = ['D;Stuha;1;;1', 'E;Stuha;2;;1'];
  await load(shop, ['code;name;price;category;visible', ...rows, ...twins].join('\n'));
  await load(shop, 'from;to\n/a.html;A\n/c.html;C\n/retaz;/a.html\n/slepa;/nikam');
});

test('an address counts as found exactly when a shopper gets a page, and trying leaves no trace', async () => {
  const paths = [
    ...['/', '/priadze/', '/cs/priadze', '/priadze/9', '/a.html', '/retaz/', '/c.html', '/slepa'],
    ...[
      '/p/1/stary-nazov',
      '/p/999/x',
      '/podmienky',
      '/info/nic',
      '/nakupny-kosik',
      '/%E8aj',
      '/nic/a/b',
    ],
  ];
  const index = `<sitemapindex><sitemap><loc>${OLD}/1.xml</loc></sitemap><sitemap><loc>${OLD}/2.xml.gz</loc></sitemap></sitemapindex>`;
  const files = { 'index.xml': index, '1.xml': sitemap(paths.slice(0, 8)) };
  expect((await send(files)).words('main')).toContain(`together: ${OLD}/2.xml.gz`);
  await send({ ...files, '2.xml.gz': gzipSync(sitemap(paths.slice(7))) });
  const page = await settled();
  expect((await admin.get('/en/admin/redirects/missing')).words('main')).toContain('No page is');

  const opened = [];
  for (const path of paths) if ((await shop.visitor().get(path)).status === 200) opened.push(path);
  expect((await lines('found')).map(({ address }) => address)).toEqual(opened);
  expect(page.words('main')).toContain('Addresses that lead to a page: 9 of 15.');
});

test('missing addresses get proposals by slug, name or feed, which one click takes and undo removes', async () => {
  const paths = [
    '/merino-vlna-p123',
    '/7-ihlice-4-mm.html',
    '/kategoria/priadze/page/2',
    '/x?id=5',
  ];
  await send({
    'sitemap.xml': sitemap([...paths, '/stuha/', '/skryty', '/?p=9']),
    'feed.xml': feed(
      feedItem('A', 'Vlna merino', '3.00'),
      feedItem('B', 'Ihlice 4 mm', '4.50', `<URL>${OLD}/x?id=5</URL>`),
      feedItem('C', 'Skrytý', '5'),
    ),
  });
  const page = await settled();
  expect(page.words('main')).toContain('the same title and price: 1 of 3.');
  expect((await admin.get(`${PAGE}?state=differs`)).words('tbody')).toMatch(/4\.50.*4\.00/);
  expect((await lines('proposed')).map(({ target }) => target)).toEqual([
    '/p/1/vlna-merino',
    '/p/2/ihlice-4-mm',
    '/priadze',
    '/p/2/ihlice-4-mm',
  ]);
  const [ambiguous] = await lines('missing');
  await admin.post(`${PAGE}/target`, { id: ambiguous.id, target: 'E' });
  await admin.submit(page, 'form[action$="/take"]');
  expect((await settled()).words('main')).toContain('lead to a page: 5 of 7.');
  expect((await shop.visitor().get('/stuha/')).path).toBe('/p/5/stuha');

  await undoChange(shop, (await shop.db('move_checks').orderBy('id', 'desc').first()).change_id);
  await admin.submit(await admin.get(PAGE), 'form[action$="/again"]');
  expect((await settled()).words('main')).toContain('lead to a page: 0 of 7.');
});

test('the command redirects by a feed, and says so when the file given as one is not', async () => {
  const [map, items] = [join(shop.folder, 'sitemap.xml'), join(shop.folder, 'feed.xml')];
  await writeFile(map, sitemap(['/tovar-17.html']));
  await writeFile(
    items,
    feed(feedItem('A', 'Vlna merino', '3', `<URL>${OLD}/tovar-17.html</URL>`)),
  );
  const check = (...flags) => jarmok(shop.variables, ['check-move', map, '--feed', ...flags]);
  expect(await check(map)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was compared'),
  });
  const { code, stdout } = await check(items, '--redirect', '--json');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    { found: 1, missing: [], compared: 1, differences: [] },
  ]);
});
