import { HOUR } from '../../src/common/dates';
import { deleteBanner, deleteOverlay, saveBanner, saveOverlay } from '../../src/shop/content';
import { useShop } from '../support/shop';
import { addBanner } from './banners';

const shop = useShop();
const open = (path, options?) => shop.visitor().get(path, options);

describe('a banner', () => {
  test('is shown from its start until its end, also to cached visitors', async () => {
    const now = shop.clock.now();
    const { id } = await addBanner(shop, 'Jar', { starts_at: now + HOUR, ends_at: now + 2 * HOUR });
    const shown = async () => [
      (await open('/')).words('.banner .hero-title'),
      (await open(`/api/banner/${id}`)).status,
    ];
    expect(await shown()).toEqual(['', 404]);
    shop.clock.advance(HOUR);
    expect(await shown()).toEqual(['Jar', 200]);
    shop.clock.advance(HOUR);
    expect(await shown()).toEqual(['', 404]);
  });

  test('speaks and links in the visitor’s language, and serves every device when it is alone', async () => {
    const { id } = await addBanner(
      shop,
      'Vlny',
      { url: '/vlny' },
      { cs: { title: 'Příze', button: 'Vybrat' } },
    );
    const czech = await open('/cs');
    expect(czech.words('.banner')).toBe('PřízeVybrat');
    expect(czech.$('.banner a').attr('href')).toBe('/cs/vlny');
    expect(czech.$('.banners').attr('class')).toBe('banners');
    expect(czech.$('[data-script="content/carousel"]')).toHaveLength(0);
    expect((await open('/de')).words('.banner .hero-title')).toBe('Vlny');
    await deleteBanner(await shop.open(), id);
    expect((await open('/cs')).$('.banner')).toHaveLength(0);
  });

  test('is listed and found by the calls, with a picture that loads', async () => {
    const { id, file } = await addBanner(shop, 'Malý', { size: 'mobile', ecommerce: 'jar' });
    await addBanner(shop, 'Veľký', { position: -1 });
    const banner = {
      id,
      size: 'mobile',
      url: '/podmienky',
      ecommerce: 'jar',
      file: { path: file, name: 'Malý' },
    };
    expect((await open('/api/banner')).json).toMatchObject({
      items: [{ size: 'pc' }, banner],
      total: 2,
    });
    expect((await shop.visitor().post('/api/banner', { size: 'mobile' })).json.items).toMatchObject(
      [banner],
    );
    expect((await open('/api/banner?_limit=0')).json.items).toHaveLength(2);
    expect((await open(`/api/banner/${id}/images`)).json.items).toMatchObject([
      { file: banner.file },
    ]);
    expect((await open(`/data/files/${file}`)).headers.get('content-type')).toBe('image/webp');
    expect((await open('/data/files/none.webp')).status).toBe(404);
    expect((await shop.visitor().post('/api/banner', { size: 'tv' })).json.fields).toHaveProperty(
      'size',
    );
  });

  test('is refused with a script for a link, an end before its start, or no picture', async () => {
    await expect(addBanner(shop, 'X', { url: 'javascript:x()' })).rejects.toMatchObject({
      fields: { 'fields.url': 'content.errors.link' },
    });
    await expect(addBanner(shop, 'X', { starts_at: 2, ends_at: 1 })).rejects.toMatchObject({
      fields: { 'fields.ends_at': 'content.errors.period' },
    });
    const draft = { fields: { size: 'pc' }, texts: { sk: { title: 'X' } } };
    await expect(saveBanner(await shop.open(), draft)).rejects.toMatchObject({
      fields: { 'fields.picture': 'fields.required' },
    });
  });
});

describe('an overlay', () => {
  const add = async (text, fields = {}) =>
    saveOverlay(await shop.open(), { fields, texts: { sk: { text } } });

  async function textsOn(route) {
    const answer = await open('/api/overlay', { headers: { 'X-Referrer-Route': route } });
    return answer.json.items.map((item) => item.text);
  }

  test('stands in the pages of its route, and other pages load nothing for it', async () => {
    const id = await add('Zmena <b>podmienok</b>', { route: '/podmienky' });
    expect((await open('/podmienky')).words('.overlay')).toBe('Zmena <b>podmienok</b>');
    expect((await open('/')).text).not.toContain('content/Overlays');
    await deleteOverlay(await shop.open(), id);
  });

  test('is chosen by the route that the call names', async () => {
    await add('všade');
    await add('doma', { route: '/' });
    await add('produkty', { route: '/p/*' });
    await add('skončil', { ends_at: shop.clock.now() });
    await add('skrytý', { visible: false });
    expect(await textsOn('/cs?x=1')).toEqual(['všade', 'doma']);
    expect(await textsOn(`${shop.url}/en/p/1/vlna`)).toEqual(['všade', 'produkty']);
    expect(await textsOn('/podmienky')).toEqual(['všade']);
  });

  test('hides after three seconds when it is a popover and names no other time', async () => {
    const id = await add('Tu je košík', {
      target: '#cart',
      severity: 'warn',
      show_delay: 500,
      sequence: true,
    });
    const message = {
      id,
      text: 'Tu je košík',
      target: '#cart',
      severity: 'warn',
      position: 'bottom-right',
      show_delay: 500,
      hide_delay: 3000,
      sequence: true,
    };
    expect((await open(`/api/overlay/${id}`)).json).toEqual(message);
    expect((await shop.visitor().post('/api/overlay', { overlay_id: id })).json.items).toEqual([
      message,
    ]);
    expect((await open('/api/overlay/x')).status).toBe(404);
  });

  test('is refused with a route that no page could have', async () => {
    await expect(add('X', { route: 'vlny' })).rejects.toMatchObject({
      fields: { 'fields.route': 'content.errors.route' },
    });
  });
});
