import sharp from 'sharp';
import { HOSTILE } from '../../scripts/faults/photos.js';
import { MOST_CONTACTS } from '../../src/common/account';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';

const shop = useShop();
const ADDRESS = {
  first_name: 'Jana',
  last_name: 'Malá',
  street: 'Hlavná 12',
  town: 'Trnava',
  zip: '917 01',
};

function picture(side, background) {
  return sharp({ create: { width: side, height: side, channels: 3, background } });
}

function upload(visitor, content, path = '/api/consumer/avatar') {
  const body = new FormData();
  body.set('avatar', new Blob([content], { type: 'image/png' }), 'fotka.png');
  return visitor.post(path, body, { headers: { referer: `${shop.url}/moje/udaje` } });
}

describe('the menu', () => {
  test('shows a seller’s entries to sellers only, and names the current page', async () => {
    const page = await (await signedIn(shop)).get('/moje/udaje');
    expect(page.words('.account-menu summary')).toBe('Údaje');
    expect(page.$('.account-menu [aria-current]').attr('href')).toBe('/moje/udaje');
    expect(page.$('.account-menu [href="/moje/produkty"]')).toHaveLength(0);
    const seller = await signedIn(shop, { roles: ['ROLE_SELLER'] });
    expect(
      (await seller.get('/moje/konto')).$('.account-menu [href="/moje/produkty"]'),
    ).toHaveLength(1);
  });
});

describe('the profile', () => {
  test('is saved, keeps what is left out, and never changes the sign-in address', async () => {
    const jana = await signedIn(shop);
    const fields = { firstname: 'Jana', lastname: 'Malá', sex: 0, birthday: '1990-02-28' };
    await jana.post('/api/consumer/profile', { ...fields, email: 'iny@shop.test' });
    await jana.post('/api/consumer/profile', { phone: '0903 123 456' });
    expect((await jana.get('/api/consumer/profile')).json).toMatchObject({
      ...fields,
      email: jana.email,
      phone: '+421903123456',
    });
    expect((await jana.get('/api/consumer/phone')).json.list).toMatchObject([
      { clear: '+421903123456' },
    ]);
  });

  test('comes back as typed, with each fault named', async () => {
    const jana = await signedIn(shop);
    const typed = { firstname: '<b>Jana', birthday: '2030-01-01', phone: '12', sex: 2 };
    const page = await jana.submit(await jana.get('/moje/udaje'), '#profile', typed);
    expect(page.status).toBe(422);
    expect(page.words('.error-summary strong')).toBe('Nepodarilo sa uložiť zmeny.');
    expect(page.$('.error-summary li')).toHaveLength(3);
    expect(page.$('[name=firstname]').val()).toBe('<b>Jana');
  });
});

describe('the avatar', () => {
  test('is seen by its owner alone, and is gone once deleted', async () => {
    const jana = await signedIn(shop);
    const { avatar } = (await upload(jana, await picture(300, 'pink').png().toBuffer())).json;
    expect(await sharp((await jana.get(avatar)).bytes).metadata()).toMatchObject({
      format: 'webp',
      width: 192,
    });
    expect((await (await signedIn(shop)).get(avatar)).status).toBe(404);
    expect(
      (await jana.request('/api/consumer/avatar', { method: 'DELETE' })).json.avatar,
    ).toBeNull();
    expect(
      await shop.platform.files.read(
        `avatars/${jana.accountId}/images/${avatar.split('/').at(-1)}`,
      ),
    ).toBeUndefined();
  });

  test('stays when the upload is no image, too large, or has absurdly many pixels', async () => {
    const jana = await signedIn(shop);
    const { avatar } = (await upload(jana, await picture(20, 'red').png().toBuffer())).json;
    const refusals = [
      [
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
        'Povolené sú iba obrázky.',
      ],
      [
        await HOSTILE['PNG of 225 MP'](),
        expect.stringContaining('Tento obrázok je na spracovanie príliš veľký.'),
      ],
      [Buffer.alloc(5 * 1024 * 1024 + 1), 'Maximálna veľkosť súboru je 5MB.'],
    ];
    for (const [content, message] of refusals) {
      expect(await upload(jana, content)).toMatchObject({ status: 422, json: { message } });
    }
    const page = await upload(jana, 'text', '/moje/udaje/fotka');
    expect(page.words('#toasts')).toBe('Povolené sú iba obrázky.');
    expect(page.$('img.avatar').attr('src')).toBe(avatar);
    expect((await jana.get(avatar)).status).toBe(200);
  });
});

describe('the lists', () => {
  test('begin with the sign-in address and the sign-up phone, once', async () => {
    const jana = await signedIn(shop, { phone: '+421903123456' });
    const [emails, phones] = await Promise.all([
      jana.get('/api/consumer/email'),
      jana.get('/api/consumer/phone'),
    ]);
    expect(emails.json.list).toMatchObject([{ id: emails.json.mainId, raw: jana.email }]);
    expect(phones.json.list).toMatchObject([{ id: phones.json.mainId, clear: '+421903123456' }]);
    await jana.post('/api/consumer/phone/delete', { id: phones.json.mainId });
    expect((await jana.get('/api/consumer/phone')).json).toMatchObject({ list: [], mainId: null });
  });

  test('have the profile’s phone as the main one, wherever it is changed', async () => {
    const jana = await signedIn(shop, { phone: '+421903111111' });
    async function phones() {
      const { list, mainId } = (await jana.get('/api/consumer/phone')).json;
      const { phone } = (await jana.get('/api/consumer/profile')).json;
      expect(list.find(({ id }) => id === mainId)?.raw ?? '').toBe(phone);
      return [phone, list.length];
    }
    const { item } = (await jana.post('/api/consumer/phone/create', { clear: '0903222222' })).json;
    expect(await phones()).toEqual(['+421903111111', 2]);
    await jana.post('/api/consumer/phone/main', { id: item.id });
    expect(await phones()).toEqual(['+421903222222', 2]);
    await jana.post('/api/consumer/phone/delete', { id: item.id });
    expect(await phones()).toEqual(['+421903111111', 1]);
    await jana.post('/api/consumer/profile', { phone: '' });
    expect(await phones()).toEqual(['', 0]);
    await jana.post('/api/consumer/profile', { phone: '0903333333' });
    expect(await phones()).toEqual(['+421903333333', 1]);
  });

  test.each([
    ['email', { raw: 'Druha@shop.test' }, 'Tento e-mail už v zozname máte'],
    ['phone', { clear: '0903 123 456' }, 'Toto číslo už v zozname máte'],
    ['address', { ...ADDRESS, type: 1 }, 'Túto adresu už v zozname máte'],
  ])('say so when the %s is listed already', async (list, fields, message) => {
    const jana = await signedIn(shop);
    const add = async () => (await jana.post(`/api/consumer/${list}/create`, fields)).json;
    expect([(await add()).already_listed, (await add()).already_listed]).toEqual([false, true]);
    expect((await jana.post(`/moje/udaje/${list}/create`, fields)).words('#toasts')).toBe(message);
  });

  test('put a new e-mail first, hold it once, and keep the default one', async () => {
    const jana = await signedIn(shop);
    const { item, mainId } = (
      await jana.post('/api/consumer/email/create', { raw: 'Praca@Shop.test' })
    ).json;
    const again = await jana.post('/api/consumer/email/create', { raw: 'praca@shop.test' });
    expect(again.json.list.map(({ raw }) => raw)).toEqual(['praca@shop.test', jana.email]);
    expect((await jana.post('/api/consumer/email/delete', { id: mainId })).status).toBe(409);
    await jana.post('/api/consumer/email/main', { id: item.id });
    const { json } = await jana.post('/api/consumer/email/delete', { id: mainId });
    expect(json).toMatchObject({ list: [item], mainId: item.id });
  });

  test('keep the two kinds of address, and two customers, apart', async () => {
    const jana = await signedIn(shop);
    const create = async (fields) =>
      (await jana.post('/api/consumer/address/create', { ...ADDRESS, ...fields })).json.item;
    const home = await create({ type: 1 });
    const cottage = await create({ type: 1, street: 'Lesná 3' });
    await create({ type: 2, company_number: '12 345 678' });
    expect((await jana.get('/api/consumer/address?type=2')).json.list).toMatchObject([
      { zip: '91701', company_number: '12345678', country: { name: 'Slovensko' } },
    ]);
    const stranger = await signedIn(shop);
    for (const action of ['main', 'delete']) {
      const path = `/api/consumer/address/${action}`;
      expect((await stranger.post(path, { type: 1, id: home.id })).status).toBe(404);
      expect((await jana.post(path, { type: 2, id: home.id })).status).toBe(404);
    }
    const { json } = await jana.post('/api/consumer/address/delete', { type: 1, id: home.id });
    expect(json.mainId).toBe(cottage.id);
  });

  test('are bounded and have one main item, however many are added at once', async () => {
    const jana = await signedIn(shop);
    const answers = await Promise.all(
      Array.from({ length: MOST_CONTACTS + 2 }, (_, index) =>
        jana.post('/api/consumer/phone/create', { clear: `0903 123 ${400 + index}` }),
      ),
    );
    expect(answers.filter(({ status }) => status === 409)).toHaveLength(2);
    expect(
      await shop
        .db('account_contacts')
        .where({ account_id: jana.accountId, kind: 'phone', is_main: true }),
    ).toHaveLength(1);
  });

  test('work without scripts, and show a refused form in the page', async () => {
    const jana = await signedIn(shop);
    const form = '#new-invoice-form';
    const refused = await jana.submit(await jana.get('/moje/udaje'), form, {
      ...ADDRESS,
      street: 'Hlavná',
    });
    expect(refused.words('.error-summary li')).toBe('Ulica a číslo: Musí obsahovať názov a čislo!');
    expect(refused.$(form).closest('dialog')).toHaveLength(0);
    const added = await jana.submit(refused, form, { street: 'Hlavná 5' });
    expect(added.words('#fakturacne-adresy .main')).toBe(
      'Jana Malá Hlavná 5 917 01 Trnava Slovensko',
    );
    const deleted = await jana.submit(added, '#fakturacne-adresy [title="Odstrániť"]');
    expect(deleted.$('#fakturacne-adresy .main')).toHaveLength(0);
  });
});
