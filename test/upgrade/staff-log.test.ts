import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';

const FORMER_KEYS = [
  'admin-today.log.discard',
  'admin-promotions.items.saved',
  'admin-promotions.synonyms.deleted',
  'admin-promotions.gifts.saved',
  'admin-catalog.log.productSaved',
];

const shop = useShop(
  releasedShop(async (db, now) => {
    const { id } = await db('accounts').where({ email: 'spravca@demo.example' }).first();
    const entry = { staff_id: id, subject: 'Starý záznam', created_at: now };
    await db('staff_log').insert(FORMER_KEYS.map((action) => ({ ...entry, action })));
  }),
);

test("what 0.1.0 wrote in the staff's log still reads as words", async () => {
  const owner = await signInAsReleased(shop, 'spravca@demo.example');
  const log = (await owner.get('/admin/log')).words();
  expect(log.match(/: Starý záznam/g)).toHaveLength(FORMER_KEYS.length);
  expect(log).toContain('Úloha zahodená: Starý záznam');
  expect(log).not.toContain('admin-');
});
