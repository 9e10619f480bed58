import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { EditForm, PageHead, Panel } from '../core';
import { CARRIERS_PATH, FEEDS_PATH } from './paths';

interface CarriersProps {
  sites: { site: string; fields: { name: string; label: string }[] }[];
  state: FormState;
}

export function CarriersPage({ sites, state }: CarriersProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin-feeds.carriers')} back={FEEDS_PATH} />
      <p className="muted">{t('admin-feeds.carriersHint')}</p>
      <EditForm action={CARRIERS_PATH} state={state}>
        {sites.map(({ site, fields }) => (
          <Panel key={site} title={t(`admin-feeds.site.${site}`)}>
            <div className="feed-carriers">
              {fields.map((field) => (
                <TextField key={field.name} {...field} spellCheck={false} />
              ))}
            </div>
          </Panel>
        ))}
      </EditForm>
    </div>
  );
}
