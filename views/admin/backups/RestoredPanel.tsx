import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import { type FormState, blankForm } from '../../../src/common/forms';
import type { Restored } from '../../../src/shop/backups';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';

interface RestoredPanelProps {
  restored: Restored;
  state?: FormState;
}

export function RestoredPanel({ restored, state }: RestoredPanelProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <Panel title={t('admin-backups.restored.title')}>
      <p>{t('admin-backups.restored.hint', { time: formatDateTime(restored.backupAt) })}</p>
      <Form
        id="restored"
        action={href('/admin/backups/restored')}
        state={state ?? blankForm(restored.numbers)}
      >
        <div className="fields">
          {Object.keys(restored.numbers).map((series) => (
            <TextField
              key={series}
              name={series}
              label={t(`admin-backups.restored.${series}`)}
              hint={series === 'orders' ? undefined : t('admin-backups.restored.serial')}
              inputMode="numeric"
              required
            />
          ))}
        </div>
        <FormButton look="primary" icon="check">
          {t('admin-backups.restored.confirm')}
        </FormButton>
      </Form>
    </Panel>
  );
}
