import type { ReactElement } from 'react';
import type { StreamStatus } from '../../src/common/streams';
import { Badge } from '../../src/ui/Badge';
import { useLocale } from '../../src/ui/locale';

export function StatusBadge({ status }: { status: StreamStatus }): ReactElement {
  const { t } = useLocale();
  return (
    <Badge tone={status === 'live' ? 'danger' : 'neutral'}>{t(`streams.status.${status}`)}</Badge>
  );
}
