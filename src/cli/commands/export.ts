import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { exportProducts } from '../../shop/imports';
import { withShop } from '../platform';

export const exportCommand = new Command('export').description("write out the shop's data");

exportCommand
  .command('products')
  .description('write all products as CSV to standard output')
  .action(async () => {
    try {
      await withShop((shop) => pipeline(exportProducts(shop), process.stdout, { end: false }));
    } catch (error) {
      // A reader such as `head` may stop listening once it has enough.
      if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
    }
  });
