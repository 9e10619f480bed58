import { pollAttempts } from '../../src/shop/gateways/check-payment';
import { recordPayment } from '../../src/shop/order-life';
import { listOpenProblems } from '../../src/shop/payments';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { COMGATE_SECRET, startComgate, startStripe } from './fake-gateways';

/** A shop whose gateways are loopback fakes, both up and well set before each test. */
export function useGatewayShop() {
  const fakes = { comgate: undefined, stripe: undefined };
  const shop = useShop({ settings: { 'bank.iban': IBAN } });

  beforeAll(async () => {
    Object.assign(fakes, { comgate: await startComgate(), stripe: await startStripe() });
  });
  beforeEach(async () => {
    fakes.comgate.service.isDown = false;
    await shop.set({ ...fakes.comgate.settings, ...fakes.stripe.settings });
  });
  afterAll(() => Promise.all([fakes.comgate?.service.stop(), fakes.stripe?.service.stop()]));

  return {
    shop,
    fakes,
    /** 40.00 EUR with its postage, for one of five pieces in stock. */
    async order40(choices = {}) {
      const id = await addProduct(shop, { price: 36.1, stock: 5 });
      return buy(shop, { [id]: 1 }, { payment: 30, ...choices });
    },
    /** Follows the pay link, and returns the gateway's own record of the payment that it leads to. */
    async start(order, key = 'comgate-card') {
      const { location } = await shop.visitor().get(`/payment/${order.reference}/${key}`);
      const all = [...fakes.comgate.payments, ...fakes.stripe.sessions];
      return all.find(({ id }) => location.endsWith(`/pay/${id}`));
    },
    /** Comgate's callback, as JSON or as a form. */
    push({ id, status }, changes = {}, way = 'postJson') {
      const fields = {
        transId: id,
        status,
        merchant: '123456',
        secret: COMGATE_SECRET,
        ...changes,
      };
      return shop.visitor()[way]('/api/payment/callback/comgate', fields);
    },
    async poll(after) {
      shop.clock.advance(after);
      await pollAttempts(await shop.open());
    },
    async payByTransfer(order, amount) {
      const transfer = { source: 'bank', externalId: `t-${order.id}`, amount, currency: 'EUR' };
      await recordPayment(await shop.open(), order.id, transfer);
    },
    problemsOf: async (order) => listOpenProblems(await shop.open(), order.id),
  };
}
