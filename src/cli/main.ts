import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packageFile } from '../platform/package-root';
import { OTHERS } from '../platform/private-files';
import { initCommand } from './commands/init';
import { serveCommand } from './commands/serve';
import { settingsCommand } from './commands/settings';
import { describeFailure } from './failure';
import { demoCommand } from './commands/demo';
import { importCommand } from './commands/import';
import { checkMoveCommand } from './commands/check-move';
import { undoCommand } from './commands/undo';
import { exportCommand } from './commands/export';
import { userCommand } from './commands/user';
import { tokenCommand } from './commands/token';
import { webhookCommand } from './commands/webhook';
import { backupCommand } from './commands/backup';
import { restoreCommand } from './commands/restore';
import { moveCommand } from './commands/move';
import { checkCommand } from './commands/check';
import { doctorCommand } from './commands/doctor';

const about = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as {
  version: string;
  description: string;
};

const program = new Command('jarmok')
  .description(about.description)
  .version(about.version)
  .addCommand(initCommand)
  .addCommand(serveCommand)
  .addCommand(demoCommand)
  .addCommand(importCommand)
  .addCommand(undoCommand)
  .addCommand(checkMoveCommand)
  .addCommand(exportCommand)
  .addCommand(userCommand)
  .addCommand(tokenCommand)
  .addCommand(webhookCommand)
  .addCommand(settingsCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(moveCommand)
  .addCommand(checkCommand)
  .addCommand(doctorCommand);

// Whatever the shop writes is for its own user alone.
process.umask(OTHERS);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`jarmok: ${describeFailure(error)}`);
  process.exitCode = 1;
}
