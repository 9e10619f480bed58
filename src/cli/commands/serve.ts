import { Command } from 'commander';
import { withShop } from '../platform';

export const serveCommand = new Command('serve')
  .description('migrate the database, then serve the shop')
  .action(async () => {
    const { serve } = await import('../server');
    await withShop(serve);
  });
