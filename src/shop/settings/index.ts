export { companyTown } from './company-town';
export {
  SETTINGS,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  isSetUp,
  isSettingKey,
  settingKeysOf,
} from './definitions';
export { isLanguageOpen, mainLanguage, openCountries, openLanguages } from './open-markets';
export { changeSettings, readSettings } from './store';
export { taglineIn } from './tagline';
