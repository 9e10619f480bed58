/** How to reach the back office's forms that the demo does not show, or what to type in them. */
import { TOTP } from 'otpauth';
import { jobRunner } from '../../src/cli/jobs';
import { MINUTE } from '../../src/common/dates';
import { insertRow } from '../../src/platform/database';
import { setMark } from '../../src/shop/backups/marks';
import { saveWebhook } from '../../src/shop/integrations';
import { recordMiss } from '../../src/shop/search';
import { bucketFields, setUpCopying } from '../backups/copying';
import { csv } from '../bank/files';
import { load } from '../imports/files';
import { lifeOf } from '../order-life/life';
import { CALLS, multipart } from '../sellers/market';
import { signIn, signedIn } from '../support/accounts';
import { runNextJob } from '../support/jobs';
import { IBAN, buy } from '../support/orders';
import { addProduct, miscountStock } from '../support/products';
import { picture } from './filling';
import { WOOL, newWord } from './samples';

const file = (content) => ({ file: new File([content], 'subor.csv') });
const atOrder = ({ id }, values = {}) => ({ address: `/admin/orders/${id}`, values });
const atParcel = ({ id }) => ({ address: `/admin/dispatch/${id}` });

export function officeScenes({ shop, admin, bucket, fioUrl }) {
  const life = lifeOf(shop);
  const runJob = async (name) => {
    while (await runNextJob(jobRunner(shop.platform), [name]));
  };

  async function paid(extra = 0) {
    const order = await life.order();
    await life.pay(order, { amount: order.total + extra });
    return order;
  }

  async function sent(payment = 2) {
    const order = payment === 2 ? await paid() : await life.order(100, { payment });
    await admin.post(`/admin/dispatch/${order.id}`, { trackingNumber: `Z${order.id}` });
    return order;
  }

  async function refundDue() {
    const order = await paid();
    await admin.post(`/admin/orders/${order.id}/cancel`);
    return atOrder(order, { iban: IBAN });
  }

  async function unsentEInvoice() {
    const order = await life.pay(await life.order(100, { form: { companyName: 'Vlna' } }));
    const [invoice] = await life.documents(order);
    return { address: `/admin/invoices/${invoice.id}/electronic` };
  }

  async function previewed(address, field, changes) {
    const form = await admin.get(address);
    const name = form.$(field).attr('name');
    return { page: await admin.submit(form, field, changes(name)) };
  }

  async function failedJob() {
    const job = { name: 'sessions.sweep', payload: '{}', run_at: 0, created_at: 0, attempts: 24 };
    await shop.db('jobs').insert({ ...job, last_error: 'No answer', failed_at: 1 });
    return { address: '/admin/jobs' };
  }

  async function undelivered(isOne = false) {
    const draft = { url: bucket.url, events: ['order.placed'], active: true, mayBePrivate: true };
    const { id } = await saveWebhook(await shop.open(), draft);
    await life.order();
    const lines = shop.db('webhook_deliveries').where({ webhook_id: id });
    await lines.clone().update({ state: 'failed' });
    const [line] = await lines.pluck('id');
    return { address: `/admin/webhooks/${id}/log${isOne ? `/${line}` : ''}` };
  }

  async function miss() {
    await recordMiss(await shop.open(), 'sk', `hladane ${'q'.repeat(newWord().length)}`);
    return { address: '/admin/searches', values: { target: 'vlna' } };
  }

  async function factorBegun() {
    const visitor = await signedIn(shop, { roles: ['ROLE_PACKER'] });
    const page = await visitor.post('/admin/me/begin');
    const totp = new TOTP({ secret: page.words('#factor-secret').replaceAll(' ', '') });
    const code = () => totp.generate({ timestamp: shop.clock.now() });
    return { visitor, page, code, values: { code: code() } };
  }

  async function factorOn() {
    const { visitor, page, code, values } = await factorBegun();
    await visitor.submit(page, '#factor', values);
    shop.clock.advance(MINUTE);
    return { visitor, address: '/admin/me', values: { code: code() } };
  }

  async function stream(step?) {
    const { path } = await admin.post('/admin/streams/new/edit', {
      name: newWord(),
      url: 'https://www.youtube.com/watch?v=JarmokDemo3',
    });
    await admin.post(`${path}/chapters/new?type=1`, { title: 'Úvod', html: '<p>Vitajte</p>' });
    if (step) await admin.post(`${path}/${step}`);
    return path;
  }

  async function lastChapter() {
    const path = await stream();
    const [id] = await shop.db('video_stream_chapters').orderBy('id', 'desc').pluck('id');
    return { address: `${path}/chapters/${id}` };
  }

  async function upload() {
    const table = { file: ['a.csv', `code;name;price\n${newWord()};Stuha;1`] };
    const { path } = await admin.post('/admin/imports', multipart({}, table));
    await shop.runJobs();
    return { address: path };
  }

  async function endMove() {
    await shop.runJobs();
    const open = await shop.db('moves').where({ state: 'previewed' }).first();
    if (open) await admin.post('/admin/imports/move/discard', { round: open.round });
  }

  async function move() {
    await endMove();
    const table = { file: ['a.csv', Buffer.from(`code;name;price\n${newWord()};Stuha;1`)] };
    await admin.post('/admin/imports/move', multipart({}, table));
    await shop.runJobs();
    return { address: '/admin/imports/move' };
  }

  async function moveCheck() {
    const name = newWord();
    await addProduct(shop, { name });
    const sitemap = { file: ['sitemap.txt', Buffer.from(`/stare/${name}.html`)] };
    await admin.post('/admin/redirects/check', multipart({}, sitemap));
    await shop.runJobs();
    return { address: '/admin/redirects/check' };
  }

  async function bankLine(amount) {
    const line = csv([{ amount, payer: newWord() }]);
    await admin.post('/admin/bank', multipart({}, { file: ['a.csv', line] }));
    const [id] = await shop.db('bank_lines').orderBy('id', 'desc').pluck('id');
    return `/admin/bank/${id}`;
  }

  async function disagreement() {
    await miscountStock(shop, await addProduct(shop, { stock: 5 }), 1);
    await admin.post('/admin/books/check');
    await runJob('books.check');
    return { address: '/admin/books' };
  }

  async function draftBucket() {
    const page = await admin.post('/en/admin/backups/bucket', bucketFields(bucket.url));
    const [, code] = /code: (\d{6})/.exec((await admin.submit(page, '#key')).text);
    return { address: '/admin/backups/key', values: { code } };
  }

  return {
    '/admin/webhooks/:id/test': () => undelivered(),
    '/admin/webhooks/:id/resend': () => undelivered(),
    '/admin/webhooks/:id/discard': () => undelivered(),
    '/admin/webhooks/:id/log/:line/resend': () => undelivered(true),
    '/admin/jobs/retry': failedJob,
    '/admin/jobs/:id/retry': failedJob,
    '/admin/jobs/:id/discard': failedJob,
    async '/admin/orders/new/confirm'() {
      const choices = { find: WOOL, company: 0, payment: 2 };
      const name = { firstName: 'Eva', lastName: 'Malá', phone: '0903111222' };
      const values = {
        ...name,
        street: 'Dlhá 1',
        town: 'Nitra',
        zip: '94901',
        email: 'eva@buyer.test',
      };
      return { ...(await previewed('/admin/orders/new', '#phone', () => choices)), values };
    },
    '/admin/invoices/:id/electronic/send': unsentEInvoice,
    '/admin/invoices/electronic/end': unsentEInvoice,
    '/admin/orders/:id/pay': async () => atOrder(await life.order()),
    '/admin/orders/:id/cancel': async () => atOrder(await paid()),
    '/admin/orders/:id/return': async () => atOrder(await sent()),
    '/admin/orders/:id/deliver': async () => atOrder(await sent()),
    '/admin/orders/:id/surplus': async () => atOrder(await paid(500)),
    '/admin/orders/:id/problems/:part/resolve': async () => atOrder(await paid(500)),
    '/admin/orders/:id/refunds/:part/settle': refundDue,
    '/admin/orders/:id/refunds/:part/iban': refundDue,
    '/admin/orders/:id/refund/confirm': async () =>
      previewed(`/admin/orders/${(await paid()).id}/refund`, '[name^=quantity_]', (name) => ({
        [name]: 1,
      })),
    '/admin/orders/:id/correct/confirm': async () =>
      previewed(`/admin/orders/${(await paid()).id}/correct`, '[name^=quantity_]', (name) => ({
        [name]: 2,
      })),
    async '/admin/orders/:id/reverse/confirm'() {
      const { id } = await life.order();
      await admin.submit(await admin.get(`/admin/orders/${id}`), '#pay');
      return previewed(`/admin/orders/${id}/reverse`, 'main form[method=post]', () => ({
        note: 'Preklep',
      }));
    },
    async '/admin/invoices/rate'() {
      await shop.db('exchange_rates').delete();
      await life.pay(await buy(shop, { [await addProduct(shop)]: 1 }, { prefix: '/cs' }));
      return { address: '/admin/invoices', values: { rate: '24,5' } };
    },
    async '/admin/dispatch/:id/release'() {
      const order = await paid();
      const packet = { carrier: 'packeta', state: 'unknown', revision: order.revision, cod: 0 };
      await insertRow(shop.db, 'packets', { ...packet, order_id: order.id, created_at: 0 });
      return atParcel(order);
    },
    '/admin/dispatch/:id/split': async () => ({
      ...atParcel(await paid()),
      values: { parcels: '2' },
    }),
    '/admin/dispatch/:id/delivered': async () => atParcel(await sent()),
    '/admin/dispatch/:id/return': async () => atParcel(await sent()),
    async '/admin/dispatch/:id/left'() {
      const order = await paid();
      await admin.post('/admin/orders/bulk', { ids: order.id, action: 'pack', key: newWord() });
      const form = await admin.get(`/odstupenie/${order.reference}`);
      await admin.submit(await admin.submit(form, '[name=note]'), 'form[action$=potvrdenie]');
      return atParcel(order);
    },
    '/admin/customers/:id/erase': async () => ({
      address: `/admin/customers/${(await signedIn(shop)).accountId}`,
    }),
    '/admin/customers/:id/points': () => ({ values: { value: -5 } }),
    '/admin/products/cells': async () => {
      const page = await admin.get('/admin/products');
      return { page, values: { [page.$('[data-column=price]').attr('name')]: '7,77' } };
    },
    '/admin/products/bulk': () => ({ values: { value: 10 } }),
    '/admin/stock/receipt': () => ({ values: { products: `${WOOL} × 2` } }),
    async '/admin/messages/:id/read'() {
      const customer = await signedIn(shop);
      await customer.post('/moje/notifikacie', { subject: 'Otázka', text: 'Máte modrú?' });
      return { address: `/admin/messages/${customer.accountId}` };
    },
    '/admin/searches/misses/:id': miss,
    '/admin/searches/dismiss': miss,
    async '/admin/settings/branches/refresh'() {
      await shop.set({ 'branches.gls_refresh': true, 'branches.gls_url': bucket.url });
      return { address: '/admin/settings/branches' };
    },
    '/admin/staff/:id/role': async () => ({
      address: `/admin/staff/${(await signedIn(shop, { roles: ['ROLE_PACKER'] })).accountId}/role`,
      values: { role: 'ROLE_CARE' },
    }),
    '/admin/api-tokens': () => ({ values: { stock: 'read' } }),
    async '/admin/api-tokens/:id/revoke'() {
      await admin.post('/admin/api-tokens', { name: newWord(), stock: 'read' });
      return { address: '/admin/api-tokens' };
    },
    '/admin/me/confirm': factorBegun,
    '/admin/me/off': factorOn,
    async '/connect/overenie'() {
      const { visitor, values } = await factorOn();
      const other = await signIn(shop.visitor(), visitor.email);
      return { visitor: other, address: '/connect/overenie', values };
    },
    async '/admin/sellers/:id/review'() {
      const seller = await signedIn(shop, { roles: ['ROLE_SELLER'] });
      const image = ['a.png', await (await picture()).arrayBuffer()];
      const { json } = await seller.post(`${CALLS}/data`, multipart({ name: 'Dielňa' }, { image }));
      return { address: `/admin/sellers/${json.id}` };
    },
    '/admin/influencers/:id/assign': async () => ({ values: { code: await life.voucher(2, 500) } }),
    '/admin/streams/:id/start': async () => ({ address: await stream() }),
    async '/admin/streams/:id/end'() {
      const [id] = await shop.db('video_streams').where({ live: true }).pluck('id');
      return { address: id ? `/admin/streams/${id}` : await stream('start') };
    },
    '/admin/streams/:id/chapters/:chapter/push': async () => ({ address: await stream('start') }),
    '/admin/streams/:id/chapters/:chapter/delete': lastChapter,
    async '/admin/imports/move'() {
      await endMove();
      return { values: file('code;name;price\nS1;Stuha;1') };
    },
    '/admin/imports/move/decide': move,
    '/admin/imports/move/discard': move,
    '/admin/imports/:id': upload,
    '/admin/imports/:id/delete': upload,
    async '/admin/undo/:id/run'() {
      const { changeId } = await load(shop, `code;name;price\n${newWord()};Stuha;1`);
      return { address: `/admin/undo/${changeId}` };
    },
    '/admin/redirects/check': () => ({ values: file('/stara/podmienky\n') }),
    '/admin/redirects/check/again': moveCheck,
    '/admin/redirects/check/take': moveCheck,
    '/admin/redirects/check/target': moveCheck,
    '/admin/redirects/upload': () => ({ values: file('Stará adresa;Nová adresa\n/a;/podmienky') }),
    '/admin/bank': () => ({ values: file(csv([{ amount: 123 }])) }),
    async '/admin/bank/fio'() {
      await shop.set({ 'fio.token': 'token', 'fio.url': fioUrl });
      return { address: '/admin/bank' };
    },
    async '/admin/bank/:id/reopen'() {
      const address = await bankLine(321);
      await admin.post(`${address}/aside`);
      return { address };
    },
    async '/admin/bank/:id/payout/settle'() {
      const order = await sent(1);
      const address = await bankLine(order.total);
      return { page: await admin.post(`${address}/payout`, { numbers: order.number }) };
    },
    '/admin/backups/bucket': () => ({ values: bucketFields(bucket.url) }),
    '/admin/backups/key/confirm': draftBucket,
    '/admin/backups/bucket/cancel': draftBucket,
    async '/admin/backups/bucket/stop'() {
      await setUpCopying(shop, admin, bucket.url);
      return { address: '/admin/backups' };
    },
    async '/admin/backups/restored'() {
      await setMark(shop.platform, 'restored', shop.clock.now());
      return { address: '/admin/backups' };
    },
    '/admin/books/accept': disagreement,
    async '/admin/books/withdraw'() {
      const { address } = await disagreement();
      const keys = (await admin.get(address)).$('[name=keys]').attr('value');
      await admin.post(`${address}/accept`, { keys, reason: 'Inventúra' });
      return { address };
    },
  };
}
