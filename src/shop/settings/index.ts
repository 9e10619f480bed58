export {
  SETTINGS,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  isSettingKey,
} from './definitions';
export { changeSettings, readSettings } from './store';
export { taglineIn } from './tagline';
