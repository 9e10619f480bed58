import { AccountDetails } from '../../../views/customers/AccountDetails';
import { CONTACT_KINDS } from '../../common/account';
import { formatPhone } from '../../common/contacts';
import type { FormState } from '../../common/forms';
import { loadContacts, loadProfile } from '../../shop/customers';
import type { Reply } from '../core/reply';
import { type Visit, accountOf } from '../core/visit';
import { passwordSectionProps } from '../sign-in/password';
import { accountPage } from './account-page';
import { contactListJson } from './contact-json';
import { profileJson } from './profile-json';

/** `refused` is one of the page's forms as it was posted; its `action` says which. */
export async function detailsPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const { id } = accountOf(visit);
  const profile = profileJson(visit, await loadProfile(visit.shop, id));
  const contacts = await loadContacts(visit.shop, id);
  const props = {
    profile: { ...profile, phone: formatPhone(profile.phone) },
    lists: CONTACT_KINDS.map((kind) => ({ kind, items: contactListJson(visit, contacts[kind]) })),
    country: visit.viewer.country,
    password: passwordSectionProps(visit),
    refused,
  };
  return accountPage(visit, AccountDetails, props, { title: visit.t('layout.account.details') });
}
