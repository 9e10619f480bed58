export const SIGN_UP = { phone: '0903 123 456', password: 'moje tajné heslo' };

export function linkIn(text) {
  return /http\S+token=[0-9a-f]{32}/.exec(text)[0];
}

/** The links in all mails to this address. */
export async function mailedLinks(shop, email) {
  return (await shop.mails(email))
    .filter((mail) => mail.text.includes('token='))
    .map((mail) => linkIn(mail.text));
}

/** Opens a link and presses its button, with this password if the page asks for one. */
export async function useLink(visitor, link, password?) {
  const fields = password ? { password, passwordRepeat: password } : {};
  return visitor.submit(await visitor.get(link), '#link', fields, { follow: false });
}

export async function whoIs(visitor) {
  return (await visitor.get('/obnovenie')).defaults.loggedUsername;
}

export async function trySignIn(shop, username, password, options = {}) {
  return shop.visitor().post('/api/security/signin', { username, password }, options);
}
