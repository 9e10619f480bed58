import { readFile } from 'node:fs/promises';
import { packageFile } from '../../platform/package-root';

/** The back office has its own styles; `browsing` is `shop` without its second sheet. */
export type Area = 'browsing' | 'shop' | 'admin';

/** The tags that load each area's built assets, and each `data-script` ahead of its use. */
export type Shells = Record<Area, string> & { preloads?: Record<string, string> };

/** vite-plugin-ssr renders them during the build; on every request it would double a page's cost. */
export async function loadShells(): Promise<Shells> {
  return JSON.parse(await readFile(packageFile('dist/shells.json'), 'utf8')) as Shells;
}
