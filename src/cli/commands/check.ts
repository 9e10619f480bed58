import { Command } from 'commander';
import { say } from '../../common/phrases';
import { translator } from '../../platform/translations';
import { MOST_DISAGREEMENTS, reviewBooks } from '../../shop/books';
import { withShop } from '../platform';

export const checkCommand = new Command('check')
  .description('reconcile orders, payments, invoices, stock, points and earnings')
  .option('--json', 'print the result as JSON')
  .action(async (options: { json?: boolean }) => {
    const t = translator('en');
    const result = await withShop(reviewBooks);
    const disagreements = result.disagreements.map(({ phrase, path }) => ({
      rule: phrase.key.replace('admin-books.found.', ''),
      record: phrase.values?.name,
      message: say(t, phrase),
      path,
    }));
    const agree = disagreements.length === 0;
    const complete = result.isComplete;
    const accepted = result.accepted.length;
    if (!agree) process.exitCode = 1;
    if (options.json)
      return console.log(JSON.stringify({ agree, complete, accepted, disagreements }, null, 2));

    for (const { message, path } of disagreements) console.log(`${message} ${path ?? ''}`);
    if (!complete) console.log(t('admin-books.cut', { total: MOST_DISAGREEMENTS }));
    if (accepted > 0) console.log(`Accepted disagreements, left out: ${accepted}`);
    console.log(agree ? 'The books agree.' : `Disagreements: ${disagreements.length}`);
  });
