import { Command } from 'commander';
import { OperatorError } from '../../common/refusal';
import { sqliteFile } from '../../platform/database';
import { readEnvironment } from '../../platform/environment';
import { describeDisagreements, moveToPostgres } from '../../shop/backups';

interface Options {
  to?: string;
  despiteBooks?: boolean;
}

export const moveCommand = new Command('move')
  .description('copy the SQLite shop in DATA_DIR to PostgreSQL, and its files to S3_URL if set')
  .option('--to <database-url>', 'an empty PostgreSQL database (default: DATABASE_URL)')
  .option('--despite-books', 'move the shop even if its books disagree')
  .action(async ({ to = process.env.DATABASE_URL, despiteBooks }: Options) => {
    if (!to || !/^postgres(ql)?:\/\//.test(to)) {
      throw new OperatorError('Name an empty database with --to postgres://user@host/shop.');
    }
    const env = readEnvironment({ ...process.env, DATABASE_URL: to });
    const { tables, rows, files } = await moveToPostgres(env, async (shop) => {
      const fault = await describeDisagreements(shop);
      if (fault && !despiteBooks) {
        throw new OperatorError(
          `${fault}\nNothing was moved. See "jarmok check", or add --despite-books.`,
        );
      }
      console.log(fault ?? 'The books agree.');
    });
    console.log(`Copied ${rows} rows of ${tables} tables; the counts match.`);
    console.log(
      env.bucket ? `Files copied to the bucket: ${files}.` : `The files stay in ${env.dataDir}.`,
    );
    console.log('Serve the shop with DATABASE_URL set to the new database.');
    console.log(`${sqliteFile(env)} is refused from now on, and can be deleted.`);
  });
