import { Command } from 'commander';
import { checkDigitWarning } from '../../common/company-numbers';
import { OperatorError } from '../../common/refusal';
import { say } from '../../common/phrases';
import { translator } from '../../platform/translations';
import { ownCompanyNumbers } from '../../shop/companies';
import { saveSettings } from '../../shop/operations';
import {
  SETTINGS,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  isSettingKey,
  readSettings,
} from '../../shop/settings';
import { withShop } from '../platform';

function knownKey(key: string): SettingKey {
  if (isSettingKey(key)) return key;
  throw new OperatorError(`There is no setting "${key}". "jarmok settings get" lists them.`);
}

function showValue(settings: Settings, key: SettingKey): string {
  const value = settings[key];
  if (SETTINGS[key].isSecret) return value ? '(secret, set)' : '(secret, not set)';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export const settingsCommand = new Command('settings').description(
  "read and change the shop's settings",
);

settingsCommand
  .command('get [key]')
  .description('print one setting, or all of them')
  .action(async (key: string | undefined) => {
    await withShop(async ({ settings }) => {
      if (key !== undefined) console.log(showValue(settings, knownKey(key)));
      else for (const each of SETTING_KEYS) console.log(`${each} = ${showValue(settings, each)}`);
    });
  });

settingsCommand
  .command('set <key> <value>')
  .description('change a setting; a running shop uses it from its next request')
  .action(async (key: string, value: string) => {
    await withShop(async (shop) => {
      await saveSettings(shop, { [knownKey(key)]: value });
      if (!/^company\..*number$/.test(key)) return;
      const warning = checkDigitWarning(ownCompanyNumbers(await readSettings(shop.db)));
      if (warning) console.error(say(translator('en'), warning));
    });
  });
