import fc from 'fast-check';
import { sum } from '../../src/common/money';
import { fromThousandths } from '../../src/common/quantities';
import {
  addedVatTotals,
  chooseEverything,
  lineWorth,
  pricePurchase,
  priceRefund,
} from '../../src/shop/pricing';

const RUNS = { seed: 2026, numRuns: 3000 };
const price = fc.oneof(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 0, max: 500_000 }));

const measures = (min, max) => fc.integer({ min, max }).map(fromThousandths);

const purchases = fc.record({
  currency: fc.constantFrom('EUR', 'CZK'),
  lines: fc.array(
    fc.record({
      unitPrice: price,
      quantity: fc.oneof(fc.integer({ min: 1, max: 7 }), measures(1, 7000)),
      // No rate is a gift card's.
      vatRate: fc.constantFrom(23, 19, 5, 0, null),
      isGoods: fc.constantFrom(true, true, false),
      isDiscountable: fc.boolean(),
      dealId: fc.constantFrom(null, null, 1, 1, 2),
    }),
    { minLength: 1, maxLength: 6 },
  ),
  shipping: fc.constantFrom(0, 1, 390, 11900),
  discount: fc.oneof(
    fc.constant(undefined),
    fc.record({ kind: fc.constantFrom('amount', 'shipping'), amount: price }),
    fc.record({ kind: fc.constant('percent'), percent: fc.integer({ min: 1, max: 100 }) }),
  ),
  isAligned: fc.boolean(),
});

const returns = fc.array(
  fc.record({
    pieces: fc.array(fc.oneof(fc.nat(3), measures(0, 3000)), { maxLength: 6 }),
    shipping: fc.boolean(),
  }),
  { maxLength: 5 },
);

function frozenLines(priced) {
  const frozen = (kind, unit_price, { quantity = 1, discount = 0, vatRate = null } = {}) => ({
    ...{ kind, unit_price, quantity, discount, vat_rate: vatRate },
  });
  return [
    ...priced.lines.map((line) => frozen(line.isGoods ? 'goods' : 'service', line.unitPrice, line)),
    ...priced.shippingShares.map((share) => frozen('shipping', share.amount, share)),
    ...(priced.alignment === 0 ? [] : [frozen('alignment', priced.alignment)]),
  ].map((line, id) => ({ ...line, id }));
}

function refundInTurn(lines, choices) {
  const earlier = [];
  const taxed = (parts) =>
    parts.map((part) => ({ vat_rate: lines[part.line_id].vat_rate, total: part.amount }));
  return choices.map((choice) => {
    const refund = priceRefund(lines, earlier, choice);
    const vatTotals = addedVatTotals(taxed(earlier), taxed(refund.lines));
    earlier.push(...refund.lines);
    return { ...refund, vatTotals };
  });
}

function orderOf(goods, extras = {}) {
  const lines = goods.map(([unitPrice, quantity = 1]) => ({
    ...{ unitPrice, quantity, vatRate: 23, isGoods: true, isDiscountable: true },
  }));
  return frozenLines(
    pricePurchase({ currency: 'EUR', lines, shipping: 0, isAligned: true, ...extras }),
  );
}

const amountsOf = (lines, ...choices) =>
  refundInTurn(
    lines,
    choices.map((quantities) => ({ quantities })),
  ).map((refund) => refund.amount);

test('the shares of any cart add up to its total, and none is negative', () => {
  const property = fc.property(purchases, (purchase) => {
    const priced = pricePurchase(purchase);
    const lines = frozenLines(priced);
    const taxed = lines.filter((line) => line.kind !== 'alignment');
    expect(sum(lines.map(lineWorth))).toBe(priced.total);
    const giftCards = sum(taxed.filter((line) => line.vat_rate === null).map(lineWorth));
    expect(sum(priced.vatTotals.map(({ net, vat }) => net + vat))).toBe(
      priced.total - priced.alignment - giftCards,
    );
    expect(Math.min(priced.total, ...taxed.map(lineWorth))).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, RUNS);
});

test('refunds in any parts are never negative, and add up to the total and its VAT per rate', () => {
  const property = fc.property(purchases, returns, (purchase, steps) => {
    const priced = pricePurchase(purchase);
    const lines = frozenLines(priced);
    const choices = steps.map(({ pieces, shipping }) => ({ quantities: { ...pieces }, shipping }));
    const refunds = refundInTurn(lines, [...choices, chooseEverything(lines)]);
    const totals = refunds.flatMap((refund) => refund.vatTotals);
    const figures = totals.flatMap(({ net, vat }) => [net, vat]);
    expect(Math.min(...refunds.map(({ amount }) => amount), ...figures)).toBeGreaterThanOrEqual(0);
    expect(sum(refunds.map(({ amount }) => amount))).toBe(priced.total);
    const refundedAt = (rate, part) =>
      sum(totals.filter((total) => total.rate === rate).map((total) => total[part]));
    expect(
      priced.vatTotals.map(({ rate }) => [refundedAt(rate, 'net'), refundedAt(rate, 'vat')]),
    ).toEqual(priced.vatTotals.map(({ net, vat }) => [net, vat]));
  });
  fc.assert(property, RUNS);
});

test('three pieces that cost 10.00 together come back as 3.33, 3.34 and 3.33', () => {
  const lines = orderOf([[400, 3]], { discount: { kind: 'amount', amount: 200 } });
  expect(amountsOf(lines, { 0: 1 }, { 0: 1 }, { 0: 1 })).toEqual([333, 334, 333]);
});

test('shipping and the alignment come back with the last of the goods', () => {
  const lines = orderOf([[1000], [503]], { shipping: 390 });
  expect(amountsOf(lines, { 0: 1 }, { 1: 1 })).toEqual([1000, 503 + 390 + 2]);
});

test('a total that was rounded down is never exceeded by a part of it', () => {
  expect(amountsOf(orderOf([[1001], [1]]), { 0: 1 }, { 1: 1 })).toEqual([1000, 0]);
});

function lineOf(unitPrice, vatRate = 23, extras = {}) {
  return { unitPrice, quantity: 1, vatRate, isGoods: true, isDiscountable: true, ...extras };
}

const priceOf = (lines, extras = {}) =>
  pricePurchase({ currency: 'EUR', lines, shipping: 0, isAligned: false, ...extras });

test.each([
  ['EUR', 1002, 1000],
  ['EUR', 1003, 1005],
  ['EUR', 2, 5],
  ['EUR', 0, 0],
  ['CZK', 100_49, 100_00],
  ['CZK', 100_50, 101_00],
  ['CZK', 49, 1_00],
])('in %s a total of %i is aligned to %i, and its VAT stays', (currency, amount, total) => {
  const { vat } = priceOf([lineOf(amount)], { currency });
  expect(priceOf([lineOf(amount)], { currency, isAligned: true })).toMatchObject({ total, vat });
});

test('10 % off three lines of 1.05 is 0.32, not three times 0.11', () => {
  const discount = { kind: 'percent', percent: 10 };
  const { lines } = priceOf([lineOf(105), lineOf(105), lineOf(105)], { discount });
  expect(lines.map((line) => line.discount)).toEqual([11, 11, 10]);
});

test('three lines of 1.00 hold VAT of 0.56, not three times 0.19', () => {
  expect(priceOf([lineOf(100), lineOf(100), lineOf(100)]).vat).toBe(56);
});

test('shipping of 3.90 follows goods of 30.00 and 10.00 before the discount, and no service', () => {
  const lines = [
    lineOf(3000, 23),
    lineOf(1000, 5, { isDiscountable: false }),
    lineOf(500, 19, { isGoods: false, isDiscountable: false }),
  ];
  const priced = priceOf(lines, { shipping: 390, discount: { kind: 'amount', amount: 2000 } });
  expect(priced.shippingShares).toEqual([
    { vatRate: 23, amount: 293, discount: 0 },
    { vatRate: 5, amount: 97, discount: 0 },
  ]);
  expect(priced.vatTotals.map(({ vat }) => vat)).toEqual([242, 80, 52]);
});

test('a free-shipping voucher takes 3.90 off the shipping of each rate, and nothing off goods', () => {
  const discount = { kind: 'shipping', amount: 390 };
  const priced = priceOf([lineOf(3000, 23), lineOf(1000, 5)], { shipping: 490, discount });
  expect(priced.lines.map((line) => line.discount)).toEqual([0, 0]);
  expect(priced.vatTotals.map(({ gross }) => gross)).toEqual([3075, 1025]);
});

test('three pieces of 1.00 come back with VAT of 0.19, 0.18 and 0.19', () => {
  const refunds = refundInTurn(orderOf([[100, 3]]), Array(3).fill({ quantities: { 0: 1 } }));
  expect(refunds.map(({ vatTotals }) => vatTotals[0].vat)).toEqual([19, 18, 19]);
});

test('shipping comes back with all the goods, and the alignment with a service that was kept', () => {
  const lines = [lineOf(1003), lineOf(200, 23, { isGoods: false })];
  const order = frozenLines(priceOf(lines, { shipping: 390, isAligned: true }));
  expect(amountsOf(order, { 0: 1 }, { 1: 1 })).toEqual([1003 + 390, 200 + 2]);
});
