import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(path.join(folder, 'locales'))) return folder;
  const parent = path.dirname(folder);
  if (parent === folder) throw new Error('The installation has no locales folder');
  return findRoot(parent);
}

const root = findRoot(path.dirname(fileURLToPath(import.meta.url)));

/** A file that ships with the package, wherever it is installed and whether built or not. */
export function packageFile(...parts: string[]): string {
  return path.join(root, ...parts);
}
