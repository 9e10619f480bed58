import type { ReactElement } from 'react';
import type { SetupStep } from '../../../src/shop/operations';
import { Badge } from '../../../src/ui/Badge';
import { Icon } from '../../../src/ui/Icon';
import type { IconName } from '../../../src/ui/icon-names';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { DoctorPanel } from './DoctorPage';

export function SettingsPage({
  topics,
  steps,
}: {
  topics: { name: string; icon: IconName }[];
  steps: SetupStep[];
}): ReactElement {
  const { t, href } = useLocale();
  const open = steps.filter((step) => !step.isDone);
  return (
    <>
      <PageHead title={t('admin.nav.settings')} />
      {open.length > 0 && (
        <Panel
          title={t('admin-settings.setup.title')}
          actions={<Badge tone="accent">{`${steps.length - open.length} / ${steps.length}`}</Badge>}
        >
          <ol id="setup" className="stack tight">
            {open.map(({ name, path }) => {
              const text = t(`admin-settings.setup.${name}`);
              return (
                <li key={name}>
                  {path === '/admin/settings' ? text : <a href={href(path)}>{text}</a>}
                </li>
              );
            })}
          </ol>
        </Panel>
      )}
      <div className="grid">
        {topics.map(({ name, icon }) => (
          <a key={name} className="card settings-topic" href={href(`/admin/settings/${name}`)}>
            <Icon name={icon} />
            {t(`admin-settings.label.topic.${name}`)}
          </a>
        ))}
      </div>
      <DoctorPanel />
    </>
  );
}
