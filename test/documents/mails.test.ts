import { once } from 'node:events';
import { decode } from 'bysquare/pay';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { MINUTE } from '../../src/common/dates';
import { LANGUAGES } from '../../src/common/markets';
import { queueJob } from '../../src/platform/jobs';
import { cancelOrder, correctOrder, dispatchOrder, settleRefund } from '../../src/shop/order-life';
import { listInvoices } from '../../src/shop/invoices';
import { listRefunds } from '../../src/shop/payments';
import { IBAN, buy, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { pay, refundPiece } from './order-steps';
import { readQr } from './read-qr';

const KINDS = 'placed paid sent delivered cancelled refunded reminder corrected'.split(' ');

describe('order mails', () => {
  const shop = useShop({ settings: { 'bank.iban': IBAN } });
  let yarn;
  let buyers = 0;
  beforeAll(async () => {
    yarn = await addProduct(shop, { name: 'Priadza Žofia', price: 10 });
  });

  function order(choices = {}) {
    buyers += 1;
    return buy(shop, { [yarn]: 2 }, { form: { email: `b${buyers}@buyer.test` }, ...choices });
  }

  async function mailsOf(placed, ...kinds) {
    for (const kind of kinds) {
      await queueJob(await shop.open(), 'orders.mail', { orderId: placed.id, kind });
    }
    return shop.mails(placed.email);
  }

  test("a transfer's confirmation has the terms, and a QR code for the order's amount", async () => {
    const placed = await order({ payment: 2 });
    const mail = (await mailsOf(placed))[0];
    const picture = mail.attachments.find((file) => file.contentType === 'image/png');
    expect(picture.related).toBe(true);
    expect(decode(await readQr(picture.content)).payments).toMatchObject([
      { amount: 23.9, variableSymbol: String(placed.number), bankAccounts: [{ iban: IBAN }] },
    ]);
    expect(mail.text).toContain(`Variabilný symbol: ${placed.number}`);
    expect(mail.attachments.map((file) => file.filename)).toContain('obchodne-podmienky.html');
  });

  test('an unpaid card order gets a pay button and no bank details', async () => {
    const placed = await order();
    await shop.db('orders').where({ id: placed.id }).update({ payment: 10 });
    const [mail] = await mailsOf(placed);
    expect(mail.text).toContain(`${shop.url}/payment/${placed.reference}`);
    expect(mail.text).not.toContain('IBAN');
  });

  async function filesBySubject(placed) {
    const names = (await listInvoices(await shop.open(), [placed.id])).map((each) => each.number);
    return (await mailsOf(placed)).slice(1).map(({ subject, text, attachments }) => ({
      subject: subject.replace(String(placed.number), 'N'),
      text,
      documents: attachments
        .filter((file) => file.contentType === 'application/pdf')
        .map((file) => names.findIndex((name) => file.filename.includes(name.toLowerCase()))),
    }));
  }

  test('paid and sent bring the invoice, and each refund its own credit note', async () => {
    const placed = await order({ payment: 2 });
    await pay(shop, placed);
    await dispatchOrder(await shop.open(), placed.id, { trackingNumber: 'RR1SK' });
    await refundPiece(shop, placed);
    await refundPiece(shop, placed, { shipping: true });
    for (const { id } of await listRefunds(await shop.open(), placed.id)) {
      await settleRefund(await shop.open(), placed.id, { refundId: id });
    }
    const mails = await filesBySubject(placed);
    expect(mails.map((mail) => mail.documents)).toEqual([[0], [0], [1], [2]]);
    expect(mails[1].text).toContain('https://www.posta.sk/sledovanie-zasielok#parcel=RR1SK');
    expect(mails[2].text).toMatch(/vraciame 10,00\s€/);
    expect(mails[3].text).toMatch(/vraciame 13,90\s€/);
  });

  test('a correction brings both documents and asks for the difference only', async () => {
    const placed = await order({ payment: 2 });
    await pay(shop, placed);
    await correctOrder(await shop.open(), placed.id, { items: [{ id: yarn, quantity: 3 }] });
    const mail = (await filesBySubject(placed)).at(-1);
    expect(mail).toMatchObject({ subject: 'Upravili sme objednávku N', documents: [1, 2] });
    expect(mail.text).toMatch(/Suma na úhradu: 10,00\s€/);
  });

  test('a cancellation brings its credit note, and a late reminder is not sent', async () => {
    const placed = await order({ payment: 2 });
    await pay(shop, placed);
    await cancelOrder(await shop.open(), placed.id);
    await mailsOf(placed, 'reminder');
    expect((await filesBySubject(placed)).at(-1)).toMatchObject({
      subject: 'Objednávka N je zrušená',
      documents: [1],
    });
  });

  test('a cancellation quotes what is owed back, without what was returned before', async () => {
    const placed = await order({ payment: 2 });
    const opened = await shop.open();
    await pay(shop, placed);
    await correctOrder(opened, placed.id, { items: [{ id: yarn, quantity: 1 }] });
    const [earlier] = await listRefunds(opened, placed.id);
    await settleRefund(opened, placed.id, { refundId: earlier.id });
    await cancelOrder(opened, placed.id);
    const mail = (await mailsOf(placed)).find(({ subject }) => subject.includes('zrušená'));
    expect(mail.text).toMatch(/Vrátime vám 13,90\s€/);
  });

  test('every kind of mail is written in each of the six languages', async () => {
    const subjects = new Set();
    for (const language of LANGUAGES) {
      const placed = await order({ prefix: language === 'sk' ? '' : `/${language}` });
      for (const mail of await mailsOf(placed, ...KINDS)) {
        expect(mail.html).toContain(`lang="${language}"`);
        expect(mail.subject + mail.text).not.toMatch(/[{}]|undefined/);
        subjects.add(mail.subject);
      }
    }
    expect(subjects.size).toBe(LANGUAGES.length * KINDS.length);
  });
});

describe('with the mail server down', () => {
  const received = [];
  let port;

  async function startMailServer() {
    const server = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      onData(stream, _session, done) {
        simpleParser(stream).then((mail) => done(void received.push(mail)), done);
      },
    });
    await once(server.listen(port ?? 0, '127.0.0.1'), 'listening');
    port = server.server.address().port;
    return () => new Promise((resolve) => server.close(resolve));
  }

  const shop = useShop(async () => {
    const stop = await startMailServer();
    await stop();
    return { env: { SMTP_URL: `smtp://127.0.0.1:${port}` } };
  });

  test('the order is kept, and its mail goes out once when the server is back', async () => {
    const placed = await buy(shop, { [await addProduct(shop)]: 1 });
    await shop.runJobs();
    expect(shop.logged.splice(0).join()).toContain('ECONNREFUSED');
    expect((await reload(shop, placed)).state).toBe('placed');

    const stop = await startMailServer();
    for (let round = 0; round < 2; round += 1) {
      shop.clock.advance(5 * MINUTE);
      await shop.runJobs();
    }
    await stop();
    expect(received.filter((mail) => mail.to.text === placed.email)).toMatchObject([
      { subject: `Prijali sme vašu objednávku ${placed.number}` },
    ]);
  });
});
