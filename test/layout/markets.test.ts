import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'shop.tagline': 'Všetko na tvorenie' } });

test('a price filter from 5 € becomes one from 125 Kč in Czechia, and 5 € again on the way back', async () => {
  await addProduct(shop, { category: 'Priadze' });
  const visitor = shop.visitor();
  const follow = (page, link) => visitor.get(page.$(`.footer-markets ${link}`).attr('href'));
  const slovak = await visitor.get('/priadze/1/odporucane/price:5-');
  for (const link of ['[lang=cs]', '[href^="/country/cz"]']) {
    const czech = await follow(slovak, link);
    expect(czech.path).toBe('/cs/priadze/1/odporucane/price:125-');
    expect((await follow(czech, '[href^="/country/sk"]')).path).toBe(slovak.path);
  }
  expect((await follow(slovak, '[lang=en]')).path).toBe(`/en${slovak.path}`);
});

test('a page shows the tagline of its own language, or none', async () => {
  const home = async (path) => (await shop.visitor().get(path)).text;
  expect(await home('/')).toContain('Všetko na tvorenie');
  expect(await home('/cs')).not.toContain('Všetko na tvorenie');
  await shop.set({ 'shop.tagline_cs': 'Vše na tvoření' });
  expect((await shop.visitor().get('/cs')).words('footer')).toContain('Vše na tvoření');
});
