// Hashes of what an install and a build depend on. Needs no package, since none may be there yet.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

export const INSTALL_STAMP = 'node_modules/.jarmok-installed';
export const BUILD_STAMP = 'dist/.built';

export const SOURCE_FOLDERS = ['src', 'views', 'islands', 'migrations', 'scripts'];

function hashFiles(files) {
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export function installFingerprint() {
  return hashFiles(['package-lock.json']);
}

export function buildFingerprint() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name)),
  );
  return hashFiles(['package-lock.json', 'vite.config.ts', ...sources.sort()]);
}
