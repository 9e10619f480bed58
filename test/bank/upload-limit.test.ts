import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { camt } from './files';

const shop = useShop();

test('an uploaded statement may have 30 MB', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  async function upload(content) {
    const body = new FormData();
    body.set('file', new Blob([content]), 'výpis');
    return (await admin.post('/en/admin/bank', body)).words();
  }
  const entries = Array.from({ length: 11 }, () => ({ amount: -100, message: 'a'.repeat(1e6) }));
  expect(await upload(camt(entries))).toContain('Debits: 11');
  expect(await upload(Buffer.alloc(30_000_001, ' '))).toContain('larger than 30 MB');
});
