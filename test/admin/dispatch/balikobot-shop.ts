import { COMPANY } from '../../../src/common/delivery';
import { SETTINGS } from '../../../src/shop/settings';
import { signedIn } from '../../support/accounts';
import { startFakeCarriers } from '../../support/carriers';
import { reload } from '../../support/orders';
import { addProduct } from '../../support/products';
import { useShop } from '../../support/shop';
import { startFakeBalikobot } from './fake-balikobot';
import { SENDER, buyParcel } from './orders';

export const PAGE = '/en/admin/dispatch';

/** Every carrier is on and connected to its fake, and a packer is signed in. */
export function useBalikobotShop() {
  let bot, others, packer, yarn;
  const shop = useShop(async () => {
    [bot, others] = await Promise.all([startFakeBalikobot(), startFakeCarriers()]);
    const companies = SETTINGS['shipping.companies'].initial.map((each) => ({
      ...each,
      enabled: each.enabled || each.id >= COMPANY.packetaHome,
    }));
    return { settings: { ...SENDER, 'shipping.companies': companies } };
  });
  beforeAll(async () => {
    packer = await signedIn(shop, { roles: ['ROLE_PACKER'] });
    yarn = await addProduct(shop, { name: 'Vlna', stock: 500 });
  });
  beforeEach(async () => {
    Object.assign(bot, { losesAnswers: false, isBroken: false, isTestAccount: false });
    Object.assign(bot, { lacks: undefined, filesUrl: undefined });
    others.losesAnswers = false;
    await shop.set({ ...bot.settings, ...others.settings, 'shop.demo': false });
  });
  afterAll(() => Promise.all([bot.stop(), others.stop()]));

  const order = (company, choices = {}) => buyParcel(shop, { [yarn]: 2 }, { company, ...choices });
  const step = (name, ...orders) =>
    packer.post(PAGE, { step: name, ids: orders.map(({ id }) => id) });
  const labels = ({ id }) => packer.get(`${PAGE}/labels?ids=${id}`);
  const split = ({ id }, parcels) => packer.post(`${PAGE}/${id}/split`, { parcels });
  const problems = async ({ number }) =>
    (await packer.get(`${PAGE}?queue=problems&q=${number}`)).words('tbody');
  const stageOf = async (placed) => (await reload(shop, placed)).fulfilment;
  const stagesAtBot = (placed) => bot.packetsOf(placed).map(({ stage }) => stage);
  const run = async (job) => job.run(await shop.open());

  async function sent(company, parcels = 1) {
    const placed = await order(company);
    await split(placed, parcels);
    await step('pack', placed);
    await step('send', placed);
    return reload(shop, placed);
  }

  const started = () => ({ bot, others, packer, yarn });
  return { shop, started, order, step, labels, split, problems, stageOf, stagesAtBot, run, sent };
}
