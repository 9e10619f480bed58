import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { STAFF_ROLES } from '../../../src/common/roles';
import type { StaffMember } from '../../../src/shop/staff';
import { Badge } from '../../../src/ui/Badge';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { ChoiceField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, AdminList, type ListColumn, PageHead, Panel } from '../core';

const PATH = '/admin/staff';

function Actions({
  member: { id, email, role, hasPassword },
}: {
  member: StaffMember;
}): ReactElement {
  const { t } = useLocale();
  const other = role === 'ROLE_ADMIN' ? 'ROLE_PACKER' : 'ROLE_ADMIN';
  const question = t('admin-staff.confirmRole', { email, role: t(`admin-staff.roles.${other}`) });
  return (
    <div className="row">
      <ActionButton
        action={`${PATH}/${id}/role`}
        fields={{ role: other }}
        size="small"
        confirm={question}
      >
        {t('admin-staff.changeRole')}
      </ActionButton>
      {!hasPassword && (
        <ActionButton action={`${PATH}/${id}/invite`} size="small">
          {t('admin-staff.inviteAgain')}
        </ActionButton>
      )}
      <ActionButton
        action={`${PATH}/${id}/remove`}
        size="small"
        look="danger"
        confirm={t('admin-staff.confirmRemove', { email })}
      >
        {t('admin-staff.remove')}
      </ActionButton>
    </div>
  );
}

function Protection({ member }: { member: StaffMember }): ReactElement {
  const { t } = useLocale();
  if (member.hasSecondFactor) return <Badge tone="success">{t('admin-staff.withCode')}</Badge>;
  if (member.hasPassword) return <Badge>{t('sign-in.field.password')}</Badge>;
  return <Badge tone="warning">{t('admin-staff.noPassword')}</Badge>;
}

export function StaffPage({
  query,
  list,
  state,
}: {
  query: ListQuery;
  list: Paged<StaffMember>;
  state: FormState;
}): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin.nav.staff');
  const columns: ListColumn<StaffMember>[] = [
    {
      title: t('sign-in.field.email'),
      sort: 'email',
      cell: (member) => <strong>{member.email}</strong>,
    },
    {
      title: t('admin-staff.role'),
      sort: 'role',
      cell: (member) => t(`admin-staff.roles.${member.role}`),
    },
    { title: t('admin-staff.signIn'), cell: (member) => <Protection member={member} /> },
    { title: t('admin-staff.actions'), cell: (member) => <Actions member={member} /> },
  ];
  const roles = STAFF_ROLES.map((role) => ({ value: role, label: t(`admin-staff.roles.${role}`) }));
  return (
    <>
      <PageHead title={title} />
      <AdminList
        path={PATH}
        caption={title}
        query={query}
        list={list}
        columns={columns}
        searchHint={t('admin-staff.search')}
        empty={{ icon: 'users', title: t('admin.list.nothingFound') }}
      />
      <div className="record">
        <Panel title={t('admin-staff.inviteTitle')}>
          <Form id="invite" action={href(PATH)} state={state}>
            <TextField
              name="email"
              type="email"
              label={t('sign-in.field.email')}
              autoComplete="off"
              required
            />
            <ChoiceField
              name="role"
              label={t('admin-staff.role')}
              hint={t('admin-staff.roleHint')}
              options={roles}
            />
            <FormButton look="primary" icon="send">
              {t('admin-staff.invite')}
            </FormButton>
          </Form>
        </Panel>
      </div>
    </>
  );
}
