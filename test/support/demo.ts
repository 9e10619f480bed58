import { toThousandths } from '../../src/common/quantities';
import { makeDemo } from '../../src/cli/demo/make-demo';
import { fillCart } from './orders';

/** Fills a test shop with the demo before the tests, and keeps what the demo made. */
export function useDemo(shop) {
  const demo = {};
  beforeAll(async () => void Object.assign(demo, await makeDemo(shop.platform)));
  return demo;
}

/** The address of one page of each kind that a guest can open. */
export async function storefrontPages(shop) {
  const visitor = shop.visitor();
  const productOf = async (where) => {
    const { id } = await shop
      .db('products')
      .where({ visible: true, ...where })
      .orderBy('id')
      .first();
    return (await visitor.get(`/p/${id}`)).path;
  };
  const { parent_id } = await shop.db('products').whereNotNull('parent_id').orderBy('id').first();
  const [category] = (await visitor.get('/api/category')).json.items;
  const guides = await visitor.get('/navody-inspiracie');
  const articles = guides
    .$('main a[href^="/navody-inspiracie/"]')
    .toArray()
    .map((link) => link.attribs.href);
  return {
    home: '/',
    category: `/${category.slug}`,
    product: await productOf({ type: 'set' }),
    variants: await productOf({ id: parent_id }),
    search: '/hladaj?q=stuha',
    nothingFound: '/hladaj?q=qqqq',
    guides: guides.path,
    guide: articles.find((path) => path.split('/').length === 4),
    reviews: '/recenzie',
    terms: '/podmienky',
    favorites: '/oblubene',
    finder: '/sledovanie-zasielky',
    missing: '/nie-je-tu',
  };
}

export const CART_PAGES = {
  basket: '/nakupny-kosik',
  shipping: '/nakupny-kosik/doprava',
  details: '/nakupny-kosik/objednavka',
};

/** Gives a browser's page a cart that is ready for all three steps. */
export async function giveCart(shop, page) {
  const visitor = shop.visitor();
  const { id } = await shop
    .db('products')
    .join('stock_levels', 'product_id', 'id')
    .where('quantity', '>', toThousandths(20))
    .where({ visible: true, cart_limit: null })
    .orderBy('id')
    .first();
  await fillCart(visitor, { [id]: 2 });
  await page
    .context()
    .addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url: shop.url })));
}
