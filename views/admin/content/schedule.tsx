import type { ReactElement, ReactNode } from 'react';
import { type Instant, formatDateTime } from '../../../src/common/dates';
import type { Schedule } from '../../../src/shop/content';
import { Badge } from '../../../src/ui/Badge';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { type ListColumn, Panel } from '../core';
import { useContentFields } from './parts';

const TONES = { hidden: 'neutral', planned: 'info', ended: 'neutral', shown: 'success' } as const;

function stateOf({ visible, starts_at, ends_at }: Schedule, now: Instant): keyof typeof TONES {
  if (!visible) return 'hidden';
  if (now < (starts_at ?? now)) return 'planned';
  return now < (ends_at ?? Infinity) ? 'shown' : 'ended';
}

function periodOf({ starts_at, ends_at }: Schedule): string {
  if (starts_at === null && ends_at === null) return '–';
  return [starts_at, ends_at].map((end) => (end === null ? '…' : formatDateTime(end))).join(' – ');
}

export function useScheduleColumns(now: Instant): ListColumn<Schedule>[] {
  const { t } = useLocale();
  const badgeOf = (row: Schedule): ReactElement => {
    const state = stateOf(row, now);
    return <Badge tone={TONES[state]}>{t(`admin-content.state.${state}`)}</Badge>;
  };
  return [
    { title: t('admin-content.field.state'), cell: badgeOf },
    { title: t('admin-content.field.period'), sort: 'start', cell: periodOf },
  ];
}

export function SchedulePanel({ children }: { children?: ReactNode }): ReactElement {
  const { t } = useLocale();
  const { field } = useContentFields();
  return (
    <Panel title={t('admin-content.panel.showing')} hint={t('admin-content.hint.period')}>
      <CheckboxField {...field('visible')} />
      <TextField {...field('starts_at')} type="datetime-local" />
      <TextField {...field('ends_at')} type="datetime-local" />
      {children}
    </Panel>
  );
}
