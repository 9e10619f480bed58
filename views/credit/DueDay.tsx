import type { ReactElement } from 'react';
import { type Day, formatDate } from '../../src/common/dates';
import { daysOverdue } from '../../src/common/due-days';
import { Badge } from '../../src/ui/Badge';
import { useLocale } from '../../src/ui/locale';

export function DueDay({ day, today }: { day: Day; today: Day }): ReactElement {
  const { t } = useLocale();
  const count = daysOverdue(day, today);
  return (
    <span>
      {formatDate(day)}{' '}
      {count > 0 && <Badge tone="danger">{t('credit.overdueBy', { count })}</Badge>}
    </span>
  );
}
