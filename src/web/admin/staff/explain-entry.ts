import type { Language } from '../../../common/markets';
import { parseRights } from '../../../common/rights';
import { fold } from '../../../common/text';
import { selectTexts, translator } from '../../../platform/translations';
import type { LogEntry } from '../../../shop/staff';
import { explainChange, explainSetting, namesLabelled } from './explain-changes';

const ROLE_TEXTS = 'admin-customers.role';
const EVENT_TEXTS = 'admin-webhooks.event';
const CODE_TEXTS = [ROLE_TEXTS, EVENT_TEXTS];

/** The actions whose detail is roles, rights or events, with spaces between. */
const WITH_CODES =
  /^admin-(staff|integrations|webhooks|customers(?=\.log\.(grant|revoke|dismiss)))\./;
const IDS = /^#\d+(, #\d+)*$/;

function explainCode(language: Language, code: string): string {
  const t = translator(language);
  const texts = selectTexts(language, CODE_TEXTS);
  const [section, level] = parseRights(code)[0]?.split(':') ?? [];
  if (!section) return texts[`${ROLE_TEXTS}.${code}`] ?? texts[`${EVENT_TEXTS}.${code}`] ?? code;
  return `${t(`admin-staff.section.${section}`)}: ${t(`admin-staff.level.${level}`)}`;
}

/** What was done, then a line for each product. */
function explainBulk(language: Language, detail: string): string {
  const t = translator(language);
  return detail.replace(/^\w+/, (action) => t(`admin-products.bulk.${action}`));
}

function explainDetail(language: Language, { action, detail }: LogEntry): string {
  const lines = (mark: string, explain: typeof explainCode): string =>
    detail
      .split(mark)
      .map((piece) => explain(language, piece))
      .join('\n');
  if (IDS.test(detail)) return `${detail.split(',').length} ×`;
  if (action === 'admin-settings.log.saved') return lines('\n', explainSetting);
  if (action === 'admin-products.log.bulk') return explainBulk(language, detail);
  return WITH_CODES.test(action) ? lines(' ', explainCode) : lines('; ', explainChange);
}

/** An entry in the reader's words. An id is left to the entry's link. */
export function explainEntry(language: Language, entry: LogEntry): LogEntry {
  const subject = entry.customer ?? (IDS.test(entry.subject) ? '' : entry.subject);
  return { ...entry, subject, detail: explainDetail(language, entry) };
}

/** What an entry's detail stores where it is shown with the folded word. */
export function storedNamesOf(language: Language, word: string): string[] {
  const codes = CODE_TEXTS.flatMap((prefix) =>
    Object.entries(selectTexts(language, CODE_TEXTS))
      .filter(([key, label]) => key.startsWith(prefix) && fold(label).includes(word))
      .map(([key]) => key.slice(prefix.length + 1)),
  );
  return [...codes, ...namesLabelled(language, word)];
}
