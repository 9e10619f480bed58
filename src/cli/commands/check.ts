import { Command } from 'commander';
import { say } from '../../common/phrases';
import { translator } from '../../platform/translations';
import { MOST_DISAGREEMENTS, checkBooks } from '../../shop/flows/check-books';
import { withShop } from '../platform';

export const checkCommand = new Command('check')
  .description('reconcile orders, payments, invoices, stock, points and earnings')
  .option('--json', 'print the result as JSON')
  .action(async (options: { json?: boolean }) => {
    const t = translator('en');
    const disagreements = (await withShop(checkBooks)).map(({ phrase, path }) => ({
      rule: phrase.key.replace('admin-books.found.', ''),
      record: phrase.values?.name,
      message: say(t, phrase),
      path,
    }));
    const agree = disagreements.length === 0;
    const complete = disagreements.length < MOST_DISAGREEMENTS;
    if (!agree) process.exitCode = 1;
    if (options.json)
      return console.log(JSON.stringify({ agree, complete, disagreements }, null, 2));

    for (const { message, path } of disagreements) console.log(`${message} ${path ?? ''}`);
    if (!complete) console.log(t('admin-books.cut', { total: MOST_DISAGREEMENTS }));
    console.log(agree ? 'The books agree.' : `Disagreements: ${disagreements.length}`);
  });
