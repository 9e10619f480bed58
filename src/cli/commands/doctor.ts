import { Command } from 'commander';
import { OperatorError } from '../../common/refusal';
import { pendingMigrations } from '../../platform/database/migrate';
import type { Platform } from '../../platform/platform';
import { translator } from '../../platform/translations';
import { type Finding, examineShop } from '../../shop/doctor';
import { openShop } from '../../shop/shop';
import { withStoredShop } from '../platform';

const LABEL_WIDTH = 9;

/** Unlike the other commands it migrates nothing, since it promises to change nothing. */
async function examine(platform: Platform): Promise<Finding[]> {
  if ((await pendingMigrations(platform.db)).length > 0) {
    throw new OperatorError(
      'The database is that of an older release. Start "jarmok serve", which upgrades it, and then ask again.',
    );
  }
  return examineShop(await openShop(platform), translator('en'));
}

function printFinding({ verdict, subject, message, cure, path }: Finding): void {
  const label = verdict === 'fault' ? 'FAULT' : verdict;
  console.log(`${label.padEnd(LABEL_WIDTH)}${subject}: ${message}`);
  if (cure) console.log(`${' '.repeat(LABEL_WIDTH)}${cure} ${path ?? ''}`.trimEnd());
}

export const doctorCommand = new Command('doctor')
  .description("try the shop's services, address, clock, disk and memory, changing nothing")
  .option('--json', 'print the result as JSON')
  .action(async (options: { json?: boolean }) => {
    const findings = await withStoredShop(examine);
    const faults = findings.filter(({ verdict }) => verdict === 'fault').length;
    if (faults > 0) process.exitCode = 1;
    if (options.json) return console.log(JSON.stringify({ faults, findings }, null, 2));
    for (const finding of findings) printFinding(finding);
    console.log(faults === 0 ? 'No fault was found.' : `Faults: ${faults}`);
  });
