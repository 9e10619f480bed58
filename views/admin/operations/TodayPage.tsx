import type { ReactElement } from 'react';
import { type Instant, dayOf, formatDate } from '../../../src/common/dates';
import { formatQuantity } from '../../../src/common/measures';
import { say } from '../../../src/common/phrases';
import type { Task } from '../../../src/common/tasks';
import type { SetupStep } from '../../../src/shop/operations';
import type { SalesReport } from '../../../src/shop/reports';
import { Badge } from '../../../src/ui/Badge';
import { EmptyState } from '../../../src/ui/EmptyState';
import { useLocale } from '../../../src/ui/locale';
import { Entry, PageHead, Panel } from '../core';
import { SalesChart } from './SalesChart';

interface TodayProps {
  now: Instant;
  tasks: Task[];
  /** Only for the admin. */
  setup: SetupStep[];
  /** Only for those who read reports. */
  sales?: SalesReport;
}

function Deadline({ deadline, now }: { deadline: Instant; now: Instant }): ReactElement {
  const { t } = useLocale();
  const day = formatDate(deadline);
  if (deadline < now) return <Badge tone="danger">{t('admin-operations.late', { day })}</Badge>;
  if (dayOf(deadline) === dayOf(now)) return <Badge tone="warning">{t('admin.nav.today')}</Badge>;
  return <Badge>{t('admin-operations.by', { day })}</Badge>;
}

function Sales({ sales }: { sales: SalesReport }): ReactElement {
  const { t, language } = useLocale();
  return (
    <div className="split">
      <div className="stack">
        <SalesChart title={t('admin-operations.days')} timeline={sales.days} step="day" />
        <SalesChart title={t('admin-operations.months')} timeline={sales.months} step="month" />
      </div>
      {sales.topProducts.length > 0 && (
        <Panel title={t('admin-operations.top')} hint={t('admin-operations.topHint')}>
          <ol className="bare-list entries">
            {sales.topProducts.map(({ name, ...sold }, index) => (
              <Entry key={index} name={name}>
                <strong>{formatQuantity(sold, language)}</strong>
              </Entry>
            ))}
          </ol>
        </Panel>
      )}
    </div>
  );
}

function Setup({ steps }: { steps: SetupStep[] }): ReactElement {
  const { t, href } = useLocale();
  const open = steps.filter((step) => !step.isDone);
  const progress = { done: steps.length - open.length, total: steps.length };
  return (
    <Panel
      title={t('admin-settings.setup.title')}
      actions={<Badge tone="accent">{t('admin-settings.setup.progress', progress)}</Badge>}
    >
      <ol id="setup" className="bare-list entries link-entries">
        {open.map(({ name, path }) => (
          <Entry key={name} name={<a href={href(path)}>{t(`admin-settings.setup.${name}`)}</a>} />
        ))}
      </ol>
    </Panel>
  );
}

export function TodayPage({ now, tasks, setup, sales }: TodayProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead
        title={t('admin.nav.today')}
        badges={<span className="muted">{formatDate(now)}</span>}
      />
      <Panel title={t('admin-operations.tasks')}>
        {tasks.length === 0 ? (
          <EmptyState icon="circle-check" title={t('admin-operations.allDone')} />
        ) : (
          <ol className="bare-list entries link-entries tasks">
            {tasks.map(({ phrase, deadline, path }, index) => (
              <Entry key={index} name={<a href={href(path)}>{say(t, phrase)}</a>}>
                {deadline !== null && <Deadline deadline={deadline} now={now} />}
              </Entry>
            ))}
          </ol>
        )}
      </Panel>
      {setup.some((step) => !step.isDone) && <Setup steps={setup} />}
      {sales && <Sales sales={sales} />}
    </>
  );
}
