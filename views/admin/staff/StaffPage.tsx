import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { StaffMember } from '../../../src/shop/staff';
import { Badge } from '../../../src/ui/Badge';
import { FormButton, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, AdminList, type ListColumn, PageHead, Panel } from '../core';
import { RoleField } from './RightsPage';

const PATH = '/admin/staff';

function Actions({ member: { id, email, hasPassword } }: { member: StaffMember }): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="row">
      <LinkButton size="small" href={href(`${PATH}/${id}/role`)}>
        {t('admin-staff.changeRole')}
      </LinkButton>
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
      cell: (member) => member.roles.map((role) => t(`admin-staff.roles.${role}`)).join(', '),
    },
    { title: t('admin-staff.signIn'), cell: (member) => <Protection member={member} /> },
    { title: t('admin-staff.actions'), cell: (member) => <Actions member={member} /> },
  ];
  return (
    <>
      <PageHead title={title}>
        <LinkButton icon="shield-check" href={href('/admin/settings/staff')}>
          {t('sign-in.secondFactor.title')}
        </LinkButton>
      </PageHead>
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
            <RoleField />
            <FormButton look="primary" icon="send">
              {t('admin-staff.invite')}
            </FormButton>
          </Form>
        </Panel>
      </div>
    </>
  );
}
