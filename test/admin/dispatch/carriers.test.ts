import { writePostSheet } from '../../../src/formats/post-sheet';
import { CarrierRefusal } from '../../../src/providers/carriers';
import { glsCarrier } from '../../../src/providers/carriers/gls-client';
import { packetaCarrier } from '../../../src/providers/carriers/packeta-client';
import { ServiceFailure } from '../../../src/providers/http';
import { startFakeCarriers } from '../../support/carriers';

const PLACE = { street: 'Dlhá 8', town: 'Žilina', zip: '01001' };
const CONTACT = { email: 'jana@shop.test', phone: '+421900123456' };
const SENDER = { name: 'Jarmok', ...PLACE, ...CONTACT };
let fake, packeta;

function parcel(fields = {}, names = {}) {
  const person = { firstName: 'Jana', lastName: 'Nová', companyName: '', ...names };
  const address = { ...person, ...PLACE, country: 'sk' };
  const goods = { weightGrams: 200, currency: 'EUR', value: 2000, cod: 0 };
  return { reference: '1001', address, ...CONTACT, pointCode: '4321', ...goods, ...fields };
}

function gls(password = fake.settings['carriers.gls_password']) {
  const url = fake.settings['carriers.gls_url'];
  const account = { username: 'sklad@shop.test', password, clientNumber: '100001' };
  return glsCarrier({ url, ...account, labelFormat: 'A4_2x2', sender: SENDER });
}

async function create(carrier, consignment = parcel()) {
  const { outcomes } = await carrier.create([consignment]);
  expect(outcomes.get('1001')).toHaveProperty('barcode');
  return fake.packets.at(-1);
}

beforeAll(async () => {
  fake = await startFakeCarriers();
  packeta = packetaCarrier({
    url: fake.settings['carriers.packeta_url'],
    password: fake.settings['carriers.packeta_password'],
    sender: fake.settings['carriers.packeta_sender'],
  });
});
beforeEach(() => Object.assign(fake, { glsErrorCode: undefined, withholdsLabels: false }));
afterAll(() => fake.stop());

describe('Packeta', () => {
  test('a long or oddly punctuated name is fitted, so that its packet is made', async () => {
    const names = {
      firstName: 'Jana / Žofia'.normalize('NFD'),
      lastName: 'O’Neil-Nová',
      companyName: 'Základná umelecká škola „Ľudovíta Rajtera“, Bratislava',
    };
    expect((await create(packeta, parcel({}, names))).fields).toMatchObject({
      name: 'Jana Žofia',
      surname: "O'Neil-Nová",
      company: 'Základná umelecká škola Ľudovíta',
    });
  });

  test.each([
    ['CZK', 49_949, '499'],
    ['CZK', 49_950, '500'],
    ['EUR', 1995, '19.95'],
  ])('cash on delivery in %s of %i hundredths is sent as %s', async (currency, cod, sent) => {
    expect((await create(packeta, parcel({ currency, cod }))).fields.cod).toBe(sent);
  });

  test.each([19, 21, 22])('a packet with the status %i is on its way back', async (code) => {
    const { barcode } = await create(packeta);
    fake.steps[barcode] = [code];
    expect((await packeta.track(barcode)).state).toBe('returning');
  });
});

describe('GLS', () => {
  test.each([
    ['announced', [51, 52]],
    ['ready', [1, 55, 56]],
    ['ready', [1, 97, 99]],
    ['delivered', [1, 58]],
    ['delivered', [1, 92]],
    ['delivered', [1, 5, 93]],
    ['returning', [1, 35]],
    ['returning', [1, 55, 57]],
  ])('a parcel is %s after the statuses %j', async (state, codes) => {
    fake.steps[900] = codes;
    expect((await gls().track('900')).state).toBe(state);
  });

  test('a wrong password or an outage is not taken for an unknown parcel', async () => {
    await expect(gls('wrong').track('900')).rejects.toThrow(CarrierRefusal);
    await expect(gls('wrong').create([parcel()])).rejects.toThrow('wrong user name or password');
    fake.glsErrorCode = 1000;
    await expect(gls().track('900')).rejects.toThrow(ServiceFailure);
    fake.glsErrorCode = 9;
    expect(await gls().track('900')).toBeUndefined();
  });

  test.each([19, 20])('after the error %i, a parcel may have been made', async (code) => {
    fake.glsErrorCode = code;
    expect((await gls().create([parcel()])).outcomes.size).toBe(0);
  });

  test('a printed label is fetched again, or the packer is told where to print it', async () => {
    const { id, barcode } = await create(gls());
    expect(String(await gls().labels([id]))).toBe(`%PDF-1.4 ${barcode}`);
    fake.withholdsLabels = true;
    await expect(gls().labels([id])).rejects.toThrow('Print it in MyGLS');
  });

  test('a parcel counts as cancelled only when GLS names it as deleted', async () => {
    await expect(gls().cancel('7')).rejects.toThrow('not confirmed');
    const packet = await create(gls());
    await gls().cancel(packet.id);
    expect(packet.isCancelled).toBe(true);
  });
});

test("the post's sheet names a way to pay out cash only when there is some to collect", () => {
  const sheet = { kind: 'parcel', postage: 'cash', day: '2026-03-10', sender: SENDER, iban: '' };
  const written = (cod) => String(writePostSheet({ ...sheet, consignments: [parcel({ cod })] }));
  expect(written(0)).not.toContain('DruhPPP');
  expect(written(500)).toContain('<DruhPPP>5</DruhPPP>');
});
