import fc from 'fast-check';
import { sum } from '../../src/common/money';
import { pricePurchase } from '../../src/shop/pricing';

const line = fc.record({
  unitPrice: fc.nat(5000),
  quantity: fc.integer({ min: 1, max: 8 }),
  dealId: fc.constantFrom(null, 1, 1, 2),
});

/** Lays the pieces out one by one, as a shop assistant would. */
function savingByHand(lines, dealId) {
  const pieces = lines
    .filter((each) => each.dealId === dealId)
    .flatMap(({ unitPrice, quantity }) => Array(quantity).fill(unitPrice))
    .sort((one, other) => other - one);
  return sum(pieces.filter((_, index) => index % 3 === 2));
}

test('in any cart every third piece of an offer is free, and only its lines share the saving', () => {
  const property = fc.property(fc.array(line, { maxLength: 7 }), (drawn) => {
    const lines = drawn.map((each) => ({
      ...each,
      vatRate: 23,
      isGoods: true,
      isDiscountable: true,
    }));
    const discount = { kind: 'percent', percent: 100 } as const;
    const priced = pricePurchase({
      currency: 'EUR',
      lines,
      shipping: 0,
      isAligned: false,
      discount,
    });
    const savingOf = (dealId) =>
      sum(priced.lines.filter((each) => each.dealId === dealId).map((each) => each.dealSaving));
    expect([null, 1, 2].map(savingOf)).toEqual([0, savingByHand(lines, 1), savingByHand(lines, 2)]);
    expect([priced.discount, priced.total]).toEqual([priced.subtotal, 0]);
  });
  fc.assert(property, { seed: 32, numRuns: 1000 });
});
