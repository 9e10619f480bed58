import { Command } from 'commander';
import { readEnvironment } from '../../platform/environment';
import { archivePathOf, createBackup, refuseOtherUser } from '../../shop/backups';
import { proveBackup } from '../../shop/flows/prove-backup';
import { withStoredShop } from '../platform';

export const backupCommand = new Command('backup')
  .description('write the database and the files into one archive, also while serving')
  .argument('<file>', 'the archive to write, such as shop.tar.gz, or a folder for a dated one')
  .option('--prove', 'then restore it aside and check its books')
  .option('--as-root', "run as root although the data folder is another user's")
  .action(async (name: string, options: { prove?: boolean; asRoot?: boolean }) => {
    if (!options.asRoot) await refuseOtherUser(readEnvironment(process.env).dataDir);
    await withStoredShop(async (platform) => {
      const file = await archivePathOf(name, platform.clock.now());
      await createBackup(platform, file);
      console.log(`Saved ${file}`);
      if (!options.prove) return;
      await proveBackup(platform.env, file);
      console.log('It restores, and its books agree.');
    });
  });
