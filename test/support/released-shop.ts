import { readArchivedFiles, readArchivedRows, verifyArchive } from '../../src/formats/backup';
import { migrate } from '../../src/platform/database';
import { loadAsStored } from '../../src/platform/database/load';
import { rebuildSearchIndex } from '../../src/shop/search';
import { openShop } from '../../src/shop/shop';
import { signIn } from './accounts';

/** What `jarmok demo` and `jarmok backup` of release 0.1.0 made, with all but two pictures left out. */
export const RELEASED_ARCHIVE = 'test/upgrade/demo-0.1.0.tar.gz';

const PASSWORDS = {
  'zakaznik@demo.example': 'e8abfe3a238ceaa8',
  'velkoobchod@demo.example': '827f4c76d4dd8ed0',
  'predajca@demo.example': 'f275f24aea49daeb',
  'influencer@demo.example': '81397f1cf7c85145',
  'spravca@demo.example': '8bf88be25ca54ddc',
  'sklad@demo.example': '388088b91dce6bcc',
};

/** Fills an empty place as 0.1.0 left it, and stops the clock at that moment. */
export async function storeAsReleased({ db, files, clock }) {
  const { manifest } = await verifyArchive(RELEASED_ARCHIVE);
  await loadAsStored(db, manifest, readArchivedRows(RELEASED_ARCHIVE));
  for await (const { key, content } of readArchivedFiles(RELEASED_ARCHIVE))
    await files.write(key, content);
  clock.set?.(manifest.createdAt);
}

/**
 * The options of `useShop` for the demo of 0.1.0, upgraded. `beforeUpgrade` gets the database while
 * it still has that release's schema, and the time.
 */
export function releasedShop(beforeUpgrade?) {
  async function make(platform) {
    await storeAsReleased(platform);
    await beforeUpgrade?.(platform.db, platform.clock.now());
    await migrate(platform.db);
    await rebuildSearchIndex(await openShop(platform));
  }
  return { make };
}

/** A visitor signed in to one of that demo's accounts. */
export function signInAsReleased(shop, email) {
  return signIn(shop.visitor(), email, PASSWORDS[email]);
}
