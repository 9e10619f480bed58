import type { ReactElement } from 'react';
import Cleanup from '../../islands/security/Cleanup.island';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

export function CleanupPage(): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage
      icon="circle-check"
      title={t('security.cleanup.title')}
      intro={t('security.cleanup.done')}
    >
      <p className="needs-js">{t('security.cleanup.leaving')}</p>
      <LinkButton look="primary" className="without-js" href={href('/')}>
        {t('errors.goHome')}
      </LinkButton>
      <Cleanup />
    </EntryPage>
  );
}
