import path from 'node:path';
import { Command } from 'commander';
import { formatDateTime } from '../../common/dates';
import { readEnvironment } from '../../platform/environment';
import { refuseOtherUser, restoreBackup } from '../../shop/backups';

export const restoreCommand = new Command('restore')
  .description('make the shop of a backup in an empty data folder and database')
  .argument('<file>', 'an archive written by "jarmok backup"')
  .option('--as-root', "run as root although the data folder is another user's")
  .action(async (file: string, options: { asRoot?: boolean }) => {
    const env = readEnvironment(process.env);
    if (!options.asRoot) await refuseOtherUser(env.dataDir);
    const { manifest, files } = await restoreBackup(env, path.resolve(file));
    const time = formatDateTime(Date.parse(manifest.createdAt));
    const rows = manifest.tables.reduce((sum, table) => sum + table.rows, 0);
    console.log(`Restored the shop as it was on ${time} (rows: ${rows}, files: ${files}).`);
    console.log('Start it with "jarmok serve".');
  });
