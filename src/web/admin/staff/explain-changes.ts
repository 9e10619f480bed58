/** The log stores changes as `price: 4.90 → 3.90`, by the names of fields, and is read in words. */
import { formatDateTime, fromWallClock } from '../../../common/dates';
import { withDecimalMark } from '../../../common/decimals';
import { LANGUAGES, type Language } from '../../../common/markets';
import { PRODUCT_FIELDS } from '../../../common/product-fields';
import { fold } from '../../../common/text';
import { selectTexts, translator } from '../../../platform/translations';
import { SETTING_PLACES } from '../settings/setting-names';

const FIELD_TEXTS = [
  'admin-staff.changed',
  'admin-products.field',
  'admin-content.field',
  'admin-imports.productField',
];

/** The texts that name the values of a choice. */
const CHOICES: Record<string, string | string[]> = {
  ...Object.fromEntries(
    PRODUCT_FIELDS.flatMap((field) =>
      field.kind === 'choice' ? [[field.name, `admin-products.${field.labels}`]] : [],
    ),
  ),
  type: ['admin-products.type', 'admin-staff.history.categoryOf'],
  kind: 'admin-products.kind',
  state: 'admin-content.state',
  obtain_mode: 'admin-content.mode',
};

const FLAGS = [
  ...PRODUCT_FIELDS.filter((field) => field.kind === 'flag').map((field) => field.name),
  ...['visible', 'visible_menu', 'filterable', 'has_color', 'in_footer', 'confirmed'],
  ...['is_gift_card', 'gift_card'],
];

const TEXTS = [...FIELD_TEXTS, ...Object.values(CHOICES).flat(), 'admin-settings.option'];

/** Their values are ids or stored files, which tell a reader nothing. */
const ONLY_NAMED = /((?<!feed_item)_ids?|Ids|^pictures?|^variant_parts)$/;
const CHANGE = /^(?:(?<code>.+?) )??(?<name>[\w.-]+(?::\S[^:]*)?): (?<values>.*)$/s;
/** A form's `name_cs`, or the API's `name:cs` and `price:club`. */
const QUALIFIED = new RegExp(`^(.+?)(?:_(?=(?:${LANGUAGES.join('|')})$)|:)(.+)$`);
/** Fewer letters are in too many labels to mean one. */
const SHORTEST_LABEL_WORD = 3;
const WALL_CLOCK = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/;
const OF_PRICE_LIST = /^(EUR|CZK)_(.+)$/;

function textAmong(language: Language, keys: string[]): string | undefined {
  const texts = selectTexts(language, TEXTS);
  return keys.map((key) => texts[key]).find(Boolean);
}

function labelOf(language: Language, name: string): string | undefined {
  const plain = (field = ''): string | undefined =>
    textAmong(
      language,
      FIELD_TEXTS.map((prefix) => `${prefix}.${field}`),
    );
  const [, currency, list = ''] = OF_PRICE_LIST.exec(name) ?? [];
  if (currency) return translator(language)('admin-staff.history.listPrice', { list, currency });
  const [, field, suffix] = QUALIFIED.exec(name) ?? [];
  if (plain(field)) return `${plain(field)} (${suffix})`;
  const withoutRow = name.replace(/_\d+$/, '');
  return plain(withoutRow);
}

function switchText(language: Language, isOn: boolean): string {
  return translator(language)(isOn ? 'admin-staff.history.yes' : 'admin-staff.history.no');
}

function fieldValue(language: Language, name: string, value: string): string {
  if (FLAGS.includes(name)) return switchText(language, value === '1');
  if (/price|^value$/.test(name)) return withDecimalMark(value, language);
  if (WALL_CLOCK.test(value)) return formatDateTime(fromWallClock(value));
  const groups = [CHOICES[name] ?? []].flat();
  return (
    textAmong(
      language,
      groups.map((group) => `${group}.${value}`),
    ) ?? value
  );
}

/** A piece that is no change, such as a note, stays as it is. */
export function explainChange(language: Language, change: string): string {
  const { code, name = '', values = '' } = CHANGE.exec(change)?.groups ?? {};
  const label = labelOf(language, name);
  if (!label) return change;
  const told = values.split(' → ').map((value) => fieldValue(language, name, value));
  const line = ONLY_NAMED.test(name) ? label : `${label}: ${told.join(' → ')}`;
  return code ? `${code} – ${line}` : line;
}

function settingValue(language: Language, key: string, json: string): string {
  if (json === 'true' || json === 'false') return switchText(language, json === 'true');
  const value = json.replace(/^"(.*)"$/s, '$1');
  return textAmong(language, [`admin-settings.option.${key}.${value}`]) ?? (value || '–');
}

/** A line is the setting's key, with or without its two values as JSON. */
export function explainSetting(language: Language, line: string): string {
  const t = translator(language);
  const [, key = '', values] = /^([\w.]+)(?:: (.*))?$/s.exec(line) ?? [];
  const place = SETTING_PLACES.find((each) => each.key === key);
  if (!place) return line;
  const label = [...new Set([t(place.sectionText), t(place.text)])].join(' › ');
  const told = values?.split(' → ').map((value) => settingValue(language, key, value));
  return told ? `${label}: ${told.join(' → ')}` : label;
}

/** The fields and settings whose labels hold the folded word, as a change names them. */
export function namesLabelled(language: Language, word: string): string[] {
  if (word.length < SHORTEST_LABEL_WORD) return [];
  const t = translator(language);
  const fields = Object.entries(selectTexts(language, FIELD_TEXTS))
    .filter(([, label]) => fold(label).includes(word))
    .map(([key]) => key.slice(key.lastIndexOf('.') + 1))
    .flatMap((name) => [`${name}:`, `${name}_`]);
  const settings = SETTING_PLACES.filter((place) =>
    fold(`${t(place.sectionText)} ${t(place.text)}`).includes(word),
  );
  return [...new Set(fields), ...settings.map(({ key }) => key)];
}
