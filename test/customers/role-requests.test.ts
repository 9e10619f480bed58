import { addAccount, PASSWORD, signedIn } from '../support/accounts';
import { useShop } from '../support/shop';

const shop = useShop();

test.each([
  ['seller', 'grant', 'účet predajcu', 'Váš účet predajcu sme schválili'],
  ['wholesale', 'grant', 'veľkoobchodný účet', 'Váš veľkoobchodný účet sme schválili'],
  ['seller', 'dismiss', 'účet predajcu', 'Žiadosť o účet predajcu sme neschválili'],
])(
  'a %s’s request waits in the account, and a %s is mailed once',
  async (type, change, name, subject) => {
    const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    const { accountId, email } = await addAccount(shop);
    const visitor = shop.visitor();
    await visitor.post('/api/security/signin', { username: email, password: PASSWORD, type });
    const notes = async () => (await visitor.get('/moje/konto')).words('main .alert');
    expect(await notes()).toContain(`žiadosť o ${name} čaká na schválenie`);

    const answer = { role: `ROLE_${type.toUpperCase()}`, change };
    await admin.post(`/admin/customers/${accountId}/roles`, answer);
    await admin.post(`/admin/customers/${accountId}/roles`, answer);
    expect(await notes()).toBe('');
    expect((await shop.mails(email)).map((mail) => mail.subject)).toEqual([subject]);
  },
);

test('an applicant who opens a seller’s page is told that the request is waiting', async () => {
  const { email } = await addAccount(shop);
  const visitor = shop.visitor();
  const request = { username: email, password: PASSWORD, type: 'seller' };
  await visitor.post('/api/security/signin', request);
  const page = await visitor.get('/moje/produkty');
  expect(page.status).toBe(403);
  expect(page.words('main')).toContain('žiadosť o účet predajcu čaká na schválenie');
  expect((await visitor.get('/admin')).words('main')).not.toContain('čaká na schválenie');
});
