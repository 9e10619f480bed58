import fc from 'fast-check';
import { Refusal } from '../../src/common/refusal';
import { openBuffer } from '../../src/formats/source';
import { readPayoutList } from '../../src/formats/statements';
import { transact } from '../../src/shop/shop';
import { importFile } from '../../src/shop/imports';
import { english, faultsOf, load } from '../imports/files';
import { IBAN } from '../support/orders';
import { useShop } from '../support/shop';
import { FUZZ_TIMEOUT, bytesOf, damaged, fuzz, reshaped } from './mutations';
import { CATALOGUES, OTHER_IMPORTS, PAYOUT_LISTS } from './valid-files';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const UNDO = new Error('undo');

function expectWorded(phrase) {
  expect(english(phrase)).not.toMatch(/^[\w-]+(\.\w+)+$|\{\w+\}/);
}

function expectRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  expectWorded(error.phrase);
}

/** Really writes what can be read, lets it be inspected, and undoes it: each round stands alone. */
async function tryImport(text, inspect) {
  await transact(await shop.open(), async (shop) => {
    const options = { images: false, skipInvalid: true, currency: 'EUR' as const };
    const report = await importFile(shop, await openBuffer(bytesOf(text)), options);
    for (const phrase of [...report.warnings, ...report.errors.map(({ cause }) => cause)]) {
      expectWorded(phrase);
    }
    await inspect(report, shop.db);
    throw UNDO;
  }).catch((error) => error === UNDO || expectRefusal(error));
}

async function expectClean(file) {
  let outcome;
  await tryImport(Buffer.from(file).toString('latin1'), (report) => {
    outcome = [report.outcome, report.errors];
  });
  expect(outcome).toEqual(['imported', []]);
}

/** A price may be zero only where the file says so. */
const A_ZERO = /(?<![1-9]\d*|\d\.)0+(?!\d|\.\d*[1-9])/;

test.each(Object.entries(CATALOGUES))(
  '%s that is damaged is loaded or refused, and no price is made up',
  async (_name, file) => {
    await expectClean(file);
    expect(file).not.toMatch(A_ZERO);
    await fuzz(12, damaged(file), (text) =>
      tryImport(text, async (_report, db) => {
        const least = A_ZERO.test(text) ? 0 : 1;
        for (const amount of await db('product_prices').whereNotNull('amount').pluck('amount')) {
          expect(Number.isSafeInteger(amount)).toBe(true);
          expect(amount).toBeGreaterThanOrEqual(least);
        }
      }),
    );
  },
  FUZZ_TIMEOUT,
);

test.each([',-', '.--', ',– €'])('"%s" without a figure is no price of zero', async (price) => {
  const report = await load(shop, `code;name;price\nA;Stuha;${price}`);
  expect(faultsOf(report)).toEqual([`2 price: "${price}" is not a number.`]);
});

test.each(Object.entries(OTHER_IMPORTS))(
  'a damaged file of %s is loaded or refused',
  async (_name, file) => {
    await expectClean(file);
    const input = /^[[{]/.test(file) ? fc.oneof(damaged(file), reshaped(file)) : damaged(file);
    await fuzz(15, input, (text) =>
      tryImport(text, ({ created, updated, unchanged }) => {
        expect(Number.isInteger(created + updated + unchanged)).toBe(true);
      }),
    );
  },
  FUZZ_TIMEOUT,
);

test.each(Object.entries(PAYOUT_LISTS))(
  'a damaged payout list %s gives whole cents or is refused',
  async (_name, file) => {
    const findings = { refuse: ({ cause }) => expectWorded(cause), warn() {} };
    const read = async (bytes) => readPayoutList(await openBuffer(bytes), 'EUR', findings);
    expect((await read(Buffer.from(file)))[0].amount).toBe(1290);
    await fuzz(60, damaged(file), async (text) => {
      for (const { amount = 1 } of (await read(bytesOf(text)).catch(expectRefusal)) ?? []) {
        expect(Number.isSafeInteger(amount) && amount > 0).toBe(true);
      }
    });
  },
  FUZZ_TIMEOUT,
);
