import { load } from 'cheerio';
import { DAY } from '../../../src/common/dates';
import { COMPANY } from '../../../src/common/delivery';
import { presumeDeliveries } from '../../../src/shop/deadlines/order-deadlines';
import { correctOrder, markDelivered, refundOrder } from '../../../src/shop/order-life';
import { parcelsPollJob, parcelsReviewJob } from '../../../src/shop/parcels';
import { signedIn } from '../../support/accounts';
import { reload } from '../../support/orders';
import { PAGE, useBalikobotShop } from './balikobot-shop';

const { packeta, packetaHome, courier, post, dpd } = COMPANY;

const { shop, started, order, step, labels, problems, stageOf, stagesAtBot, run, sent, split } =
  useBalikobotShop();
let bot, others, packer;

beforeAll(() => void ({ bot, others, packer } = started()));

const atOthers = ({ number }) =>
  others.packets.filter(({ reference }) => reference.split('-')[0] === String(number));

test('each has its label and number, the cash is collected once, and all must arrive', async () => {
  const placed = await order(dpd);
  await split(placed, 2);
  await step('pack', placed);
  const packets = bot.packetsOf(placed);
  const [first, second] = packets.map(({ barcode }) => barcode);
  expect(packets.map(({ fields }) => [fields.cod_price, fields.weight])).toEqual([
    [placed.total / 100, 0.1],
    [undefined, 0.1],
  ]);
  expect((await labels(placed)).bytes.toString()).toBe(`%PDF-1.4 ${first}+${second}`);
  await step('send', placed);
  const { text } = (await shop.mails()).findLast(
    ({ subject }) => subject === `Objednávka ${placed.number} je na ceste`,
  );
  expect(text).toMatch(new RegExp(`len raz.*parcel/${first}.*parcel/${second}`, 's'));

  bot.steps[first] = [1.2];
  await run(parcelsPollJob);
  const tracker = await shop.visitor().get(`/sledovanie-zasielky/${placed.reference}`);
  expect(tracker.words('main')).toMatch(
    new RegExp(`1 z 2: ${first}.*Doručená.*2 z 2: ${second}.*len raz`),
  );
  expect(await stageOf(placed)).toBe('sent');
  bot.steps[second] = [1.2];
  await run(parcelsPollJob);
  expect(await stageOf(placed)).toBe('delivered');
});

test('another number of parcels cancels the old packets, and cannot be set after sending', async () => {
  const placed = await order(courier);
  await step('pack', placed);
  await split(placed, 3);
  await step('pack', placed);
  await step('send', placed);
  await split(placed, 1);
  const [old, ...made] = atOthers(placed);
  expect(old.isCancelled).toBe(true);
  expect(made.map(({ fields }) => fields.CODAmount)).toEqual([25.9, undefined, undefined]);
  expect(await reload(shop, placed)).toMatchObject({
    parcel_count: 3,
    tracking_number: made.map(({ barcode }) => barcode).join(', '),
  });
});

test('an order does not leave while one of its packets is in doubt, nor gets that one twice', async () => {
  const placed = await order(packeta);
  await split(placed, 2);
  others.losesAnswers = true;
  await step('pack', placed);
  others.losesAnswers = false;
  await step('pack', placed);
  await step('send', placed);
  const barcodes = atOthers(placed).map(({ barcode }) => barcode);
  expect(barcodes).toHaveLength(2);
  const send = (trackingNumber) => packer.post(`${PAGE}/${placed.id}`, { trackingNumber });
  expect((await send(barcodes[0])).words('#parcel')).toContain('all 2 parcels');
  expect(await stageOf(placed)).toBe('waiting');
  await send(barcodes.join(','));
  await run(parcelsReviewJob);
  expect(await stageOf(placed)).toBe('sent');
  expect(await problems(placed)).toBe('');
});

test('the post’s sheet has a line for each, and the cash on the first', async () => {
  const placed = await order(post);
  await split(placed, 2);
  const $ = load((await labels(placed)).bytes.toString(), { xml: true });
  expect([$('Zasielka').length, $('CenaDobierky').length]).toEqual([2, 1]);
});

test('an edit cancels every packet, and a carrier’s limit holds for each parcel', async () => {
  const placed = await order(dpd);
  await split(placed, 2);
  await step('pack', placed);
  // Packeta takes 15 kg.
  await shop.db('orders').where({ id: placed.id }).update({ weight_grams: 24_000 });
  await correctOrder(await shop.open(), placed.id, { delivery: { company: packetaHome } });
  await step('pack', placed);
  expect(stagesAtBot(placed)).toEqual(['dropped', 'dropped']);
  const barcodes = atOthers(placed).map(({ barcode }) => barcode);
  expect(barcodes).toHaveLength(2);
  expect((await reload(shop, placed)).tracking_number).toBe(barcodes.join(', '));
});

test('an order of which one has arrived cannot be taken back whole', async () => {
  const placed = await sent(dpd, 2);
  const [first, second] = bot.packetsOf(placed).map(({ barcode }) => barcode);
  Object.assign(bot.steps, { [first]: [1.2], [second]: [2.4] });
  await run(parcelsPollJob);
  const care = await signedIn(shop, { roles: ['ROLE_CARE'] });
  const path = `/en/admin/orders/${placed.id}`;
  await packer.post(`${PAGE}/${placed.id}/return`);
  const refused = await care.post(`${path}/return`);
  expect(await stageOf(placed)).toBe('sent');
  expect(refused.words('.alert.danger')).toContain('Refund only the goods that came back');
  expect((await care.get(path)).$('form[action$="/return"]')).toHaveLength(0);
});

test.each(['before', 'after'])(
  'no money is owed for goods credited %s the parcel with the cash turns back',
  async (when) => {
    const placed = await sent(dpd, 2);
    const [first, second] = bot.packetsOf(placed).map(({ barcode }) => barcode);
    const quantities = { [placed.lines[0].id]: 1 };
    const credit = async () => refundOrder(await shop.open(), placed.id, { quantities, key: 'a' });
    if (when === 'before') await credit();
    Object.assign(bot.steps, { [first]: [2.4], [second]: [1.2] });
    await run(parcelsPollJob);
    if (when === 'after') await credit();
    const delivered = await markDelivered(await shop.open(), placed.id);
    expect(delivered).toMatchObject({ credited: 1000, paid: 0, refund_due: 0 });
  },
);

test('one that comes back while the other arrives is a problem, and is never presumed delivered', async () => {
  const placed = await sent(dpd, 2);
  const [first, second] = bot.packetsOf(placed).map(({ barcode }) => barcode);
  Object.assign(bot.steps, { [first]: [1.2], [second]: [2.4] });
  await run(parcelsPollJob);
  expect(await problems(placed)).toContain('only some of the parcels');
  expect((await packer.get(`${PAGE}/${placed.id}`)).words('main')).not.toContain('uncollected');
  shop.clock.advance(8 * DAY);
  await presumeDeliveries(await shop.open());
  expect(await stageOf(placed)).toBe('sent');
});
