import { hash } from 'argon2';
import { createAccount } from '../../src/shop/customers';

export const PASSWORD = 'klbko modrej vlny';

/** A hash names its own cost, so this one is checked in no time. */
const cheapHash = hash(PASSWORD, { memoryCost: 1024, timeCost: 2, parallelism: 1 });
let made = 0;

/** An active account whose password is `PASSWORD`. Takes what `createAccount` takes. */
export async function addAccount(shop, { email = `customer${++made}@shop.test`, ...rest } = {}) {
  const account = { email, passwordHash: await cheapHash, ...rest };
  return { accountId: await createAccount(await shop.open(), account), email };
}

/** Signs in a visitor, who may have a cart already, or a second browser of one account. */
export async function signIn(visitor, email, password = PASSWORD) {
  const answer = await visitor.post('/api/security/signin', { username: email, password });
  if (answer.status !== 200) throw new Error(`Signing in failed: ${answer.text}`);
  return visitor;
}

/** A visitor signed in to a new account, with its `accountId` and `email`. */
export async function signedIn(shop, options = {}) {
  const account = await addAccount(shop, options);
  return Object.assign(await signIn(shop.visitor(), account.email), account);
}

/** The same for a Playwright page, which then shares its session with the returned visitor. */
export async function signPageIn(shop, page, options = {}) {
  const visitor = await signedIn(shop, options);
  const cookies = [...visitor.cookies].map(([name, value]) => ({ name, value, url: shop.url }));
  await page.context().addCookies(cookies);
  return visitor;
}
