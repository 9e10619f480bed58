// The pages that are compared, each as [address, a text that it must hold].
import { PRODUCTS } from '../scenarios.js';
import { ADMIN } from '../shops/jarmok-data.js';
import { BUYER } from '../shops/jarmok-orders.js';

const STOREFRONT = [
  ['/', 'Priadze'],
  ['/priadze', '500 produktov'],
  ['/priadze/20/najlacnejsie', '500 produktov'],
  ['/priadze/1/odporucane/farba:modra;material:drevo,kov', 'modrá M0'],
  ['/priadze?q=aurora', '20 produktov'],
  // This category grows from 500 products to about 9,500.
  ['/masky', 'Maska'],
  ['/masky/1/najlacnejsie/farba:modra', 'modrá M'],
  [`/p/1/${PRODUCTS[0].slug}`, 'M000001'],
  ['/hladaj?q=aurora', '400 produktov'],
  ['/hladaj?q=aurroa', 'Aurora'],
  ['/hladaj?q=modra+aurora', 'Aurora modrá'],
  ['/hladaj?q=M000123', 'M000123'],
  // So does the number of this word's matches.
  ['/hladaj?q=maska', 'Maska'],
  ['/api/search/suggest?q=auro', 'Aurora'],
  ['/api/product', 'Aurora'],
  ['/recenzie', 'Prišlo rýchlo'],
  ['/navody-inspiracie', '<h1'],
  ['/nakupny-kosik', 'M000001'],
  ['/nakupny-kosik/doprava', 'name="company"'],
  ['/nakupny-kosik/objednavka', 'name="firstName"'],
  ['/sitemap.xml', '<sitemap>'],
];

const ACCOUNT = [
  ['/moje/konto', '<h1'],
  ['/moje/objednavky', 'Prijatá'],
];

const BACK_OFFICE = [
  ['/admin', '<h1'],
  ['/admin/orders?q=zakaznik123@', BUYER.lastName],
  ['/admin/orders?queue=toSend', BUYER.lastName],
  ['/admin/orders?queue=completed', BUYER.lastName],
  ['/admin/orders?sort=-total', BUYER.lastName],
  ['/admin/log?q=2000009990', '2000009990'],
  ['/admin/orders/1', 'M000001'],
  ['/admin/dispatch?queue=on-the-way', BUYER.lastName],
  ['/admin/invoices?q=zakaznik123@', BUYER.lastName],
  ['/admin/products?q=aurora', 'Aurora'],
  ['/admin/products?sort=name', 'Brošňa'],
  ['/admin/products?sort=price', '0,90'],
  ['/admin/reviews?status=approved', 'Prišlo rýchlo'],
  ['/admin/stock?q=aurora', 'Aurora'],
  ['/admin/stock?sort=quantity', ' M0'],
  ['/admin/customers?q=zakaznik123@', 'zakaznik123@buyer.test'],
  ['/admin/customers?sort=-orders', 'customer@buyer.test'],
  ['/admin/customers?sort=-points', '@buyer.test'],
  ['/admin/orders?queue=completed&sort=total', BUYER.lastName],
  ['/admin/invoices?kind=invoice&sort=date', BUYER.lastName],
  ['/admin/invoices?kind=credit_note&sort=-number', '<h1'],
  ['/admin/log?sort=email', ADMIN.username],
  ['/admin/products?sort=-stock', ' M0'],
  ['/admin/products?category=1&sort=name', 'Priadza'],
  ['/admin/products?state=no-picture', '<h1'],
  ['/admin/products?state=no-category', '<h1'],
  ['/admin/products?state=hidden&sort=name', '<h1'],
  ['/admin/products?type=set&sort=price', '<h1'],
  ['/admin/reviews?status=approved&sort=rating', 'Prišlo rýchlo'],
  ['/admin/reviews?status=approved&q=pomaly', '<h1'],
  ['/admin/stock?level=low&sort=name', '<h1'],
  ['/admin/stock?level=untracked', '<h1'],
  ['/admin/stock/movements?sort=-change', ' M0'],
  ['/admin/stock/movements?reason=return', '<h1'],
];

/** Every section in the back office's menu, so that a new list is measured without being named. */
async function sectionsOf(staff) {
  const html = await staff.get('/admin');
  const paths = new Set(html.match(/(?<=href=")\/admin\/[\w-]+(?=")/g));
  return [...paths].map((path) => [path, '<h1']);
}

export async function listPages({ staff }) {
  const backOffice = [...BACK_OFFICE, ...(await sectionsOf(staff))];
  backOffice.sort(([a], [b]) => a.localeCompare(b));
  const groups = { shopper: STOREFRONT, customer: ACCOUNT, staff: backOffice };
  return Object.entries(groups).flatMap(([who, pages]) =>
    pages.map(([path, text]) => ({ who, path, text })),
  );
}
