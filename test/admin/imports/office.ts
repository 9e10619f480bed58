import { signedIn } from '../../support/accounts';

const SCREEN = '/en/admin/imports';

/** An admin at the import screen. Each step waits for its job and returns the page after it. */
export async function openScreen(shop) {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });

  async function settled(answer) {
    await shop.runJobs();
    return admin.get(answer.path);
  }

  function send(content, name = 'file.csv') {
    const form = new FormData();
    form.set('file', new Blob([content]), name);
    return admin.post(SCREEN, form);
  }

  const press = (page, intent, fields = {}) =>
    admin.submit(page, '#choices', { intent, ...fields });

  return {
    admin,
    send,
    press,
    upload: async (content, name?) => settled(await send(content, name)),
    preview: async (page, fields) => settled(await press(page, 'preview', fields)),
    run: async (page, fields?) => settled(await press(page, 'run', fields)),
  };
}

export function countsOf({ $ }) {
  const cells = $('[data-count]').toArray();
  return Object.fromEntries(cells.map((cell) => [$(cell).data('count'), Number($(cell).text())]));
}
