import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';
import { picture, send, sendingAt } from './filling';

const shop = useShop(releasedShop());

test('in a shop that 0.1.0 stored, a new banner that is sent twice is published once', async () => {
  const owner = await signInAsReleased(shop, 'spravca@demo.example');
  const form = sendingAt(await owner.get('/admin/banners/new'), '#edit');
  const banner = { title_sk: 'Jarný výpredaj', picture: await picture() };
  await shop.visitor().get('/');
  await send(owner, form, banner);
  const list = await send(owner, form, banner);
  expect(list.words('tbody').match(/Jarný výpredaj/g)).toHaveLength(1);
});
