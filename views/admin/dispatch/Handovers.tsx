import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { Handover } from '../../../src/shop/dispatch';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';

export function Handovers({ handovers }: { handovers: Handover[] }): ReactElement | null {
  const { t } = useLocale();
  if (handovers.length === 0) return null;
  return (
    <Panel title={t('admin-dispatch.handovers')} hint={t('admin-dispatch.handoversHint')}>
      <div className="row">
        {handovers.map(({ id, carrier, url, created_at: createdAt }) => (
          <LinkButton key={id} icon="printer" href={url} target="_blank" rel="noreferrer">
            {t(`admin-dispatch.carrier.${carrier}`)}, {formatDateTime(createdAt)}
          </LinkButton>
        ))}
      </div>
    </Panel>
  );
}
