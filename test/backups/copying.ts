import { writeFile } from 'node:fs/promises';
import path from 'node:path';

export const bucketFields = (url) => ({ url, accessKeyId: 'klbko', secretPassword: 'modra-vlna' });

/** Goes through both steps as an owner without scripts does. Returns the path of the key's file. */
export async function setUpCopying(shop, admin, url) {
  const form = await admin.get('/en/admin/backups/bucket');
  const keyPage = await admin.submit(form, '#bucket', bucketFields(url));
  const { text } = await admin.submit(keyPage, '#key');
  const [, code] = /Confirmation code: (\d{6})/.exec(text);
  expect((await admin.submit(keyPage, '#confirm-key', { code })).path).toBe('/en/admin/backups');
  const file = path.join(shop.folder, `key-${code}.txt`);
  await writeFile(file, text);
  return file;
}
