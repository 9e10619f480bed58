import type { ReactElement } from 'react';
import { Icon } from '../../../src/ui/Icon';
import type { IconName } from '../../../src/ui/icon-names';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { DoctorPanel } from './DoctorPage';
import { SETTING_GROUPS } from './groups';

interface ShownTopic {
  name: string;
  icon: IconName;
}

function Group({ name, topics }: { name: string; topics: ShownTopic[] }): ReactElement {
  const { t, href } = useLocale();
  const title = t(`admin-settings.group.${name}`);
  return (
    <Panel title={title}>
      <nav className="settings-topics" aria-label={title}>
        {topics.map((topic) => (
          <a key={topic.name} href={href(`/admin/settings/${topic.name}`)}>
            <Icon name={topic.icon} />
            {t(`admin-settings.label.topic.${topic.name}`)}
          </a>
        ))}
      </nav>
    </Panel>
  );
}

export function SettingsPage({ topics }: { topics: ShownTopic[] }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.settings')} />
      <div className="grid">
        {Object.entries(SETTING_GROUPS).map(([group, names]) => (
          <Group
            key={group}
            name={group}
            topics={names.flatMap((name) => topics.find((topic) => topic.name === name) ?? [])}
          />
        ))}
      </div>
      <DoctorPanel />
    </>
  );
}
