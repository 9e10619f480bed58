import { readFileSync, readdirSync } from 'node:fs';
import { load } from 'cheerio';
import { createPageRenderer } from '../../src/web/core/page-renderer';
import { networkOf } from '../../src/web/core/rate-limits';
import { useShop } from '../support/shop';

const shop = useShop(async () => ({ pages: await createPageRenderer() }));

function sheetsOf($) {
  const links = $('head > link[rel=stylesheet]').toArray();
  return links.map(({ attribs }) => /([\w-]+)\.[\w-]+\.css$/.exec(attribs.href)[1]);
}

test.each([
  ['browsing', ['styles']],
  ['shop', ['styles', 'other-styles']],
  ['admin', ['admin']],
])('a page of the area %s names its own sheets in order, and one script', async (area, sheets) => {
  const pages = await createPageRenderer();
  const $ = load(await pages.render(area, '<html><head></head><body></body></html>'));
  expect(sheetsOf($)).toEqual(sheets);
  expect([$('script').length, $('head > script[src]').length]).toEqual([1, 1]);
  expect($('head > link[rel=modulepreload]')).toHaveLength(1);
});

test("a search for the renderer's own marks is shown as it was typed", async () => {
  const typed = '__VITE_PLUGIN_SSR__ASSETS_FIRST__ __VITE_PLUGIN__SSR_ASSETS_LAST__';
  const { $: home } = await shop.visitor().get('/');
  const field = home('input[type=search]').first();
  const query = new URLSearchParams({ [field.attr('name')]: typed });
  const { status, $ } = await shop
    .visitor()
    .get(`${field.closest('form').attr('action')}?${query}`);
  expect([status, sheetsOf($)]).toEqual([200, ['styles']]);
  expect($('main').text()).toContain(typed);
});

test('every script that a view names exists', () => {
  const views = readdirSync('views', { recursive: true }).filter((file) => file.endsWith('.tsx'));
  const names = views.flatMap((file) => [
    ...readFileSync(`views/${file}`, 'utf8').matchAll(/data-script=[^\n]*?["']([\w/-]+)["']/g),
  ]);
  const scripts = readdirSync('islands', { recursive: true });
  expect(names.length).toBeGreaterThan(0);
  expect(scripts).toEqual(expect.arrayContaining(names.map(([, name]) => `${name}.script.ts`)));
});

test('the addresses of one IPv6 network count as one visitor, however they are written', () => {
  const count = (...addresses) => new Set(addresses.map((ip) => networkOf({ ip }))).size;
  expect(count('2001:db8::1', '2001:0DB8:0:0:ffff::2', '2001:db8::192.0.2.1')).toBe(1);
  expect(count('2001:db8::1', '2001:db8:0:1::1', '::ffff:192.0.2.1', '::ffff:192.0.2.2')).toBe(4);
  expect(count('192.0.2.1', '::ffff:192.0.2.1')).toBe(1);
});
