import { USUAL_RULES } from '../../common/supplier-feeds';
import { openBuffer } from '../../formats/source';
import { type OpenFeed, saveSupplierFeed, workOnFeed } from '../../shop/supplier-feeds';
import type { DemoStep } from './demo';

const FILE = `Kód;Název;Cena bez DPH;Skladem
KL-1006;Příze merino;62,50;>20
KL-1007;Příze bavlna;38,00;skladem
PR-2040;Příze alpaka;91,00;vyprodáno`;

const openExample: OpenFeed = async (_shop, _feed, read) =>
  read(await openBuffer(Buffer.from(FILE)));

/** Its first run waits for the visitor. No supplier is asked, so the address is only an example. */
export const addSupplierFeed: DemoStep = async (shop) => {
  const address = `${shop.env.baseUrl}/sklad.csv`;
  const feed = { name: 'Přádelna Morava', address, username: '', password: '', hours: 0 };
  const id = await saveSupplierFeed(shop, feed);
  await workOnFeed(shop, { id }, openExample);
  const map = { code: 'Kód', name: 'Název', price: 'Cena bez DPH', stock: 'Skladem' };
  await saveSupplierFeed(
    shop,
    { ...feed, rules: { ...USUAL_RULES, map, currency: 'CZK', isNet: true } },
    id,
  );
  await workOnFeed(shop, { id }, openExample);
};
