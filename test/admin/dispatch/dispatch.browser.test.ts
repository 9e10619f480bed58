import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { COMPANY } from '../../../src/common/delivery';
import { signPageIn } from '../../support/accounts';
import {
  PHONE,
  accessibilityFaults,
  describeInBrowser,
  useBrowserShop,
} from '../../support/browser';
import { startFakeCarriers } from '../../support/carriers';
import { reload } from '../../support/orders';
import { addProduct } from '../../support/products';
import { SENDER, buyParcel } from './orders';

const COMPANIES = [
  COMPANY.packeta,
  COMPANY.courier,
  COMPANY.glsPoint,
  COMPANY.post,
  COMPANY.postOffice,
];

describeInBrowser('the stockroom', () => {
  let fake;
  const { shop, newPage } = useBrowserShop(async () => {
    fake = await startFakeCarriers();
    return { settings: { ...SENDER, ...fake.settings } };
  });
  afterAll(() => fake.stop());

  test('30 orders of mixed carriers are picked, packed, labelled and sent in 7 clicks', async () => {
    const yarn = await addProduct(shop);
    for (let index = 0; index < 30; index += 1) {
      await buyParcel(shop, { [yarn]: 1 }, { company: COMPANIES[index % COMPANIES.length] });
    }
    const page = await newPage({ viewport: PHONE });
    await signPageIn(shop, page, { roles: ['ROLE_PACKER'] });
    let clicks = 0;
    const click = (role, name) => {
      clicks += 1;
      return page.getByRole(role, { name, exact: true }).click();
    };
    const chooseAll = async () => {
      await click('checkbox', 'Choose all on this page');
      await page.locator('[name=ids]:checked').nth(29).waitFor();
    };
    const download = async (name) => {
      const [file] = await Promise.all([page.waitForEvent('download'), click('button', name)]);
      return readFile(await file.path());
    };

    await page.goto('/en/admin/dispatch');
    expect(await accessibilityFaults(page)).toEqual([]);
    await chooseAll();
    expect((await download('Pick list')).toString('latin1', 0, 4)).toBe('%PDF');
    expect((await download('Packing slips')).toString('latin1', 0, 4)).toBe('%PDF');
    await click('button', 'Pack and make labels');
    await page.waitForURL(/queue=packed/);
    await chooseAll();
    const files = unzipSync(await download('Labels and post file'));
    await click('button', 'Send');
    await page.waitForURL(/queue=on-the-way/);

    expect(clicks).toBe(7);
    expect(Object.keys(files)).toEqual([
      'packeta-1.pdf',
      'gls-1.pdf',
      'eph-parcel.xml',
      'eph-express.xml',
    ]);
    expect(fake.packets).toHaveLength(18);
    expect(await shop.db('orders').where({ fulfilment: 'sent' }).pluck('id')).toHaveLength(30);
  });

  test('without JavaScript one box still chooses the whole page', async () => {
    const order = await buyParcel(shop, { [await addProduct(shop)]: 1 });
    const page = await newPage({ javaScriptEnabled: false });
    await signPageIn(shop, page, { roles: ['ROLE_PACKER'] });
    await page.goto('/en/admin/dispatch');
    await page.locator('[name=all]').check();
    await page.getByRole('button', { name: 'Pack and make labels' }).click();
    await page.waitForURL(/queue=packed/);
    expect((await reload(shop, order)).fulfilment).toBe('packed');
  });
});
