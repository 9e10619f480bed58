import { Command, Option } from 'commander';
import { readEnvironment } from '../../platform/environment';
import type { Platform } from '../../platform/platform';
import {
  type OwnTask,
  archivePathOf,
  createBackup,
  keepBackup,
  proveBackup,
  refuseOtherUser,
  sendBackup,
} from '../../shop/backups';
import { withStoredShop } from '../platform';

interface Options {
  prove?: boolean;
  asRoot?: boolean;
  own?: OwnTask;
}

function doOwnTask(platform: Platform, task: OwnTask, name: string): Promise<void> {
  if (task === 'send') return sendBackup(platform, name);
  return keepBackup(platform, name, {
    prove: (file, findRoom) => proveBackup(platform.env, file, findRoom),
  });
}

export const backupCommand = new Command('backup')
  .description('write the database and the files into one archive, also while serving')
  .argument('<file>', 'the archive to write, such as shop.tar.gz, or a folder for a dated one')
  .option('--prove', 'then restore it aside and check its books')
  .option('--as-root', "run as root although the data folder is another user's")
  .addOption(new Option('--own <task>', 'for the server').choices(['make', 'send']).hideHelp())
  .action(async (name: string, options: Options) => {
    if (!options.asRoot) await refuseOtherUser(readEnvironment(process.env).dataDir);
    await withStoredShop(async (platform) => {
      if (options.own) return doOwnTask(platform, options.own, name);
      const file = await archivePathOf(name, platform.clock.now());
      await createBackup(platform, file);
      console.log(`Saved ${file}`);
      if (!options.prove) return;
      await proveBackup(platform.env, file);
      console.log('It restores, and its books agree.');
    });
  });
