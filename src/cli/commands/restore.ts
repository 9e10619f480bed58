import path from 'node:path';
import { Command } from 'commander';
import { formatDateTime } from '../../common/dates';
import { sum } from '../../common/money';
import { OperatorError } from '../../common/refusal';
import { readKeyFile } from '../../formats/backup';
import { readEnvironment } from '../../platform/environment';
import {
  listCopiesFor,
  refuseOtherUser,
  restoreBackup,
  restoreFromBucket,
} from '../../shop/backups';
import { JOBS } from '../jobs';

interface Options {
  asRoot?: boolean;
  list?: boolean;
  copy?: string;
}

export const restoreCommand = new Command('restore')
  .description('make the shop of a backup in an empty data folder and database')
  .argument('<file>', "a backup's archive, or the key file of the copies in a bucket")
  .option('--list', 'with a key file: only list the copies in the bucket')
  .option('--copy <name>', 'with a key file: restore this copy instead of the newest')
  .option('--as-root', "run as root although the data folder is another user's")
  .action(async (file: string, options: Options) => {
    const env = readEnvironment(process.env);
    const givenFile = path.resolve(file);
    const key = await readKeyFile(givenFile);
    if (!key && (options.list || options.copy))
      throw new OperatorError(`--list and --copy need a key file, and ${file} is not one.`);
    if (key && options.list) return console.log((await listCopiesFor(key)).join('\n'));

    if (!options.asRoot) await refuseOtherUser(env.dataDir);
    const { manifest, files } = key
      ? await restoreFromBucket(env, { key, givenFile, name: options.copy }, JOBS)
      : await restoreBackup(env, givenFile, JOBS);
    const time = formatDateTime(Date.parse(manifest.createdAt));
    const rows = sum(manifest.tables.map((table) => table.rows));
    console.log(`Restored the shop as it was on ${time} (rows: ${rows}, files: ${files}).`);
    if (key) console.log(`Delete ${file} from this machine, and keep your own copy of it.`);
    console.log('Start it with "jarmok serve", and confirm its last numbers at /admin/backups.');
  });
