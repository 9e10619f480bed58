import type { ReactElement } from 'react';
import AvatarForm from '../../islands/customers/AvatarForm.island';
import ContactList from '../../islands/customers/ContactList.island';
import ProfileForm from '../../islands/customers/ProfileForm.island';
import {
  ACCOUNT_PATHS,
  CONTACT_LISTS,
  type ContactKind,
  contactFormPath,
} from '../../src/common/account';
import { type FormState, blankForm } from '../../src/common/forms';
import type { Country } from '../../src/common/markets';
import { useLocale } from '../../src/ui/locale';
import type { ContactListJson } from '../../src/web/customers/answers';
import { PasswordSection, type PasswordSectionProps } from '../sign-in/PasswordSection';

interface AccountDetailsProps {
  /** With the values of the profile's form. */
  profile: { email: string; phone: string; avatar: string | null };
  lists: { kind: ContactKind; items: ContactListJson }[];
  country: Country;
  password: PasswordSectionProps;
  refused?: FormState;
}

function addingFormOf(kind: ContactKind, { refused, country }: AccountDetailsProps): FormState {
  const { type } = CONTACT_LISTS[kind];
  const isOwn =
    refused?.action === contactFormPath(kind, 'create') &&
    (!type || Number(refused.values.type) === type);
  return isOwn ? refused : blankForm({ country });
}

export function AccountDetails(props: AccountDetailsProps): ReactElement {
  const { profile, refused } = props;
  const { t } = useLocale();
  const profileForm = refused?.action === ACCOUNT_PATHS.details ? refused : blankForm(profile);
  return (
    <div className="stack loose">
      <section className="card stack">
        <h2>{t('customers.profile.title')}</h2>
        <AvatarForm avatar={profile.avatar} />
        <ProfileForm initial={profileForm} email={profile.email} phone={profile.phone} />
      </section>
      {props.lists.map(({ kind, items }) => (
        <ContactList key={kind} kind={kind} items={items} initial={addingFormOf(kind, props)} />
      ))}
      <PasswordSection {...props.password} />
    </div>
  );
}
