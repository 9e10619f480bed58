// Holds the packages installed under the given folder against the versions that were tested.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

const [, , modules] = process.argv;
const read = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));
const { packages } = read(import.meta.dirname, '../package-lock.json');
const { dependencies } = packages[''];

let count = 0;
for (const [place, { version, inBundle, optional, devOptional }] of Object.entries(packages)) {
  const name = place.replace('node_modules/', '');
  const isCarried = inBundle && !optional && !devOptional;
  if (!isCarried && !(name in dependencies)) continue;
  const folder = [path.join(modules, 'jarmok', place), path.join(modules, name)].find(existsSync);
  assert.equal(folder && read(folder, 'package.json').version, version, `the version of ${name}`);
  count += 1;
}
console.log(`Node.js ${process.versions.node} has the ${count} packages that were tested.`);
