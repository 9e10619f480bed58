import { readFileSync, readdirSync } from 'node:fs';
import { nameFault } from '../../scripts/features.js';
import { LANGUAGES } from '../../src/common/markets';
import { flattenTexts } from '../../src/platform/translations';

const PLURAL = /_(zero|one|two|few|many|other)$/;
const features = readdirSync('locales');

/** The back office is for the shop's own staff, and has three languages. */
const languagesOf = (feature) => (feature.startsWith('admin') ? ['sk', 'cs', 'en'] : LANGUAGES);

function read(feature, language) {
  return flattenTexts(
    JSON.parse(readFileSync(`locales/${feature}/${language}.json`, 'utf8')),
    feature,
  );
}

/** Each key with its placeholders. Plural forms count as one key, and need not name the count. */
function outline(texts) {
  const lines = Object.entries(texts).map(([key, text]) => {
    const names = (text.match(/\{\w+\}/g) ?? []).filter(
      (name) => !PLURAL.test(key) || name !== '{count}',
    );
    return `${key.replace(PLURAL, '')} ${[...new Set(names)].sort()}`;
  });
  return [...new Set(lines)].sort();
}

test('each folder of texts has the name of its feature', () => {
  const faultOf = (folder) => nameFault(`locales/${folder}/sk.json`);
  expect(features.filter(faultOf)).toEqual([]);
  expect(['account', 'admin-today'].filter(faultOf)).toHaveLength(2);
});

test.each(features)('every language has the keys and placeholders of %s', (feature) => {
  const slovak = outline(read(feature, 'sk'));
  for (const language of languagesOf(feature)) {
    expect([language, ...outline(read(feature, language))]).toEqual([language, ...slovak]);
  }
});

test('a counted text has every plural form that whole numbers need in its language', () => {
  const missing = [];
  for (const feature of features) {
    for (const language of languagesOf(feature)) {
      const texts = read(feature, language);
      const forms = [0, 1, 2, 5, 20, 101].map((count) =>
        new Intl.PluralRules(language).select(count),
      );
      for (const key of Object.keys(texts).filter((name) => PLURAL.test(name))) {
        const needed = forms.map((form) => key.replace(PLURAL, `_${form}`));
        missing.push(...needed.filter((name) => !texts[name]).map((name) => `${language} ${name}`));
      }
    }
  }
  expect([...new Set(missing)]).toEqual([]);
});

test('every key that the code translates has a text', () => {
  const known = new Set(
    features.flatMap((feature) =>
      Object.keys(read(feature, 'sk')).map((key) => key.replace(PLURAL, '')),
    ),
  );
  const sources = ['src', 'views', 'islands'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  );
  const usage =
    /(?:\bt\(|phrase: |\b(?:conflict|invalid)\('\w+', |\b(?:forbidden|notFound|tooMany)\()\s*'([\w.-]+)'/g;
  const used = sources.flatMap((source) => [...source.matchAll(usage)].map(([, key]) => key));
  expect(used.length).toBeGreaterThan(10);
  expect(used.filter((key) => !known.has(key))).toEqual([]);
});
