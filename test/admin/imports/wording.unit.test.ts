import { selectTexts, translator } from '../../../src/platform/translations';
import { sayOnScreen } from '../../../views/admin/imports/wording';

test('the screen never advises an option of the command', () => {
  const texts = Object.entries(selectTexts('en', ['admin-imports']));
  const keys = texts.filter(([, text]) => /--\w/.test(text)).map(([key]) => key);
  expect(keys).not.toEqual([]);
  for (const key of keys) expect(sayOnScreen(translator('en'), { key })).not.toMatch(/--\w/);
});
