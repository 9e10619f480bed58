import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { LEVELS, SECTIONS, type Section } from '../../../src/common/rights';
import { STAFF_ROLES } from '../../../src/common/roles';
import { ChoiceField, SelectField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { EditForm, PageHead, Panel } from '../core';

export function RoleField(): ReactElement {
  const { t } = useLocale();
  const options = STAFF_ROLES.map((role) => ({
    value: role,
    label: t(`admin-staff.roles.${role}`),
    note: t(`admin-staff.roleNotes.${role}`),
  }));
  return <ChoiceField name="role" label={t('admin-staff.role')} options={options} />;
}

/** `notes` begins the key of each section's hint. */
export function LevelFields({
  sections,
  notes,
}: {
  sections: readonly Section[];
  notes: string;
}): ReactElement[] {
  const { t } = useLocale();
  const levels = [
    { value: '', label: t('admin-staff.level.none') },
    ...LEVELS.map((value) => ({ value, label: t(`admin-staff.level.${value}`) })),
  ];
  return sections.map((section) => (
    <SelectField
      key={section}
      name={section}
      label={t(`admin-staff.section.${section}`)}
      hint={t(`${notes}.${section}`)}
      options={levels}
    />
  ));
}

export function RightsPage({
  id,
  email,
  state,
}: {
  id: number;
  email: string;
  state: FormState;
}): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={email} back="/admin/staff" />
      <EditForm action={`/admin/staff/${id}/role`} state={state}>
        <div className="card">
          <RoleField />
        </div>
        <div className="chosen-rights">
          <Panel title={t('admin-staff.roles.ROLE_STAFF')} hint={t('admin-staff.adminOnly')}>
            <LevelFields sections={SECTIONS} notes="admin-staff.sectionNotes" />
          </Panel>
        </div>
      </EditForm>
    </div>
  );
}
