import { readdir } from 'node:fs/promises';
import sharp from 'sharp';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';

const shop = useShop();
let admin, member;
beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  member = await signedIn(shop, { roles: ['ROLE_STORY'] });
});

function save(id, fields, files = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  for (const [name, content] of Object.entries(files))
    body.append('files', new Blob([content]), name);
  return admin.post(`/admin/member-posts/${id}`, body);
}
const stored = () => readdir(`${shop.platform.env.dataDir}/files/members`);

test('a post, its picture and its file reach members and nobody else', async () => {
  expect((await member.get('/moje/raketak')).words()).toContain('žiadne príspevky');
  const create = { width: 8, height: 6, channels: 3, background: 'pink' };
  const files = { 'Čiapka.png': await sharp({ create }).png().toBuffer(), 'vzor.html': '<b>vzor' };
  const html = '<p>Len <b>pre vás</b><script>alert(1)</script></p>';
  const list = await save('new', { name: 'Novinka <i>', html, active: 1 }, files);
  expect([list.words('h1'), list.words('tbody a')]).toEqual(['Raketak', 'Novinka <i>']);

  const page = await member.get('/moje/raketak');
  expect(page.$('article .prose').html()).toBe('<p>Len <strong>pre vás</strong></p>');
  const picture = page.$('article img[alt="Čiapka"]').attr('src');
  const file = page.$('article a').attr('href');
  expect((await member.get(picture)).headers.get('content-type')).toBe('image/webp');
  const { text, headers } = await member.get(file);
  expect([text, headers.get('content-disposition')]).toEqual([
    '<b>vzor',
    expect.stringMatching(/^attachment/),
  ]);

  const customer = await signedIn(shop);
  for (const path of ['/moje/raketak', picture, file]) {
    expect((await customer.get(path)).status).toBe(403);
    expect((await shop.visitor().get(path)).path).toMatch(/^\/moje\/prihlasenie/);
  }
  expect(await readdir(`${shop.platform.env.dataDir}/files`)).toEqual(['members']);
});

test("a draft's files are for admins alone, and removed files leave the disk", async () => {
  const before = await stored();
  await save('new', { name: 'Koncept' }, { 'a.txt': 'a', 'b.txt': 'b' });
  const { post_id: id, token } = await shop.db('member_files').where({ name: 'a.txt' }).first();
  expect((await member.get('/moje/raketak')).words()).not.toContain('Koncept');
  expect((await member.get(`/moje/raketak/subory/${token}`)).status).toBe(404);
  expect((await admin.get(`/admin/member-posts/files/${token}`)).text).toBe('a');

  await save(id, { name: 'Koncept', removed: token });
  expect((await admin.get(`/admin/member-posts/${id}`)).words('a[href*="/files/"]')).toBe('b.txt');
  await admin.post(`/admin/member-posts/${id}/delete`);
  expect(await stored()).toEqual(before);
});

test('a public or a damaged picture is refused, and the title stays typed', async () => {
  const before = await stored();
  const inText = await save('new', { name: 'Foto', html: '<p><img src="/data/a.webp"></p>' });
  expect(inText.words('.error-summary')).toContain('by bol verejný');
  const damaged = await save('new', { name: 'Foto' }, { 'c.txt': 'c', 'zle.jpg': 'nie' });
  expect(damaged.words('.error-summary')).toContain('zle.jpg');
  expect([damaged.status, damaged.$('[name=name]').val()]).toEqual([422, 'Foto']);
  expect(await stored()).toEqual(before);
});
