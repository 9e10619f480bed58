import { useLocale } from '../../../src/ui/locale';
import type { Translate } from '../../../src/common/phrases';

export function useFeedTexts(): Translate {
  const { t } = useLocale();
  return (key, values) => t(`admin-supplier-feeds.${key}`, values);
}
