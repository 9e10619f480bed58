import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import {
  ACCOUNT_PATHS,
  CONTACT_LISTS,
  type ContactKind,
  contactCallPath,
  contactFormPath,
} from '../../src/common/account';
import type { FormState } from '../../src/common/forms';
import { Button } from '../../src/ui/Button';
import { PostForm } from '../../src/ui/Form';
import { Icon } from '../../src/ui/Icon';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';
import type { ContactListJson } from '../../src/web/customers/answers';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { useFormCall } from '../core/use-form-call';
import { ContactFields } from './ContactFields';
import { FormDialog } from './FormDialog';
import { showError } from './feedback';

function TypeField({ kind }: { kind: ContactKind }): ReactNode {
  const { type } = CONTACT_LISTS[kind];
  return type && <input type="hidden" name="type" value={type} />;
}

interface ItemActionProps {
  kind: ContactKind;
  action: 'main' | 'delete';
  id: number;
  onChanged: (items: ContactListJson) => void;
}

function ItemAction({ kind, action, id, onChanged }: ItemActionProps): ReactElement {
  const { t, href } = useLocale();
  const { busy, onSubmit } = useFormCall<ContactListJson>({
    path: contactCallPath(kind, action),
    onDone(items) {
      onChanged(items);
      showToast(t(`customers.lists.done.${action}`));
    },
    onRefused: (failure) => showError(failure.message),
  });
  return (
    <PostForm action={href(contactFormPath(kind, action))} onSubmit={onSubmit}>
      <TypeField kind={kind} />
      <input type="hidden" name="id" value={id} />
      <Button
        look="quiet"
        size="small"
        icon={action === 'main' ? 'star' : 'trash-2'}
        label={t(`customers.lists.action.${action}`)}
        aria-describedby={`contact-${id}`}
        busy={busy}
      />
    </PostForm>
  );
}

/** The profile's field is the main phone. Left behind, it would bring the old one back on saving. */
function showInProfile({ list, mainId }: ContactListJson): void {
  const field = document.querySelector<HTMLInputElement>('#profile-phone');
  if (!field) return;
  field.value = list.find(({ id }) => id === mainId)?.lines[0] ?? '';
  field.dataset.listed = field.value;
}

interface ContactListProps {
  kind: ContactKind;
  items: ContactListJson;
  /** The form that adds an item. */
  initial: FormState;
}

function ContactList({ kind, items: first, initial }: ContactListProps): ReactElement {
  const { t, href } = useLocale();
  const heading = useRef<HTMLHeadingElement>(null);
  const [{ list, mainId }, setItems] = useState(first);
  const [isInPage, setInPage] = useState(Boolean(initial.message));
  const dialog = `new-${kind}`;

  function show(items: ContactListJson): void {
    if (kind === 'phone' && items.mainId !== mainId) showInProfile(items);
    setItems(items);
  }

  const { state, busy, onSubmit } = useFormCall<ContactListJson & { already_listed: boolean }>({
    path: contactCallPath(kind, 'create'),
    initial,
    onDone(items, form) {
      show(items);
      setInPage(false);
      form.closest('dialog')?.hidePopover();
      form.reset();
      if (items.already_listed) showToast(t(`customers.lists.${kind}.listed`), { tone: 'info' });
      else showToast(t(`customers.lists.${kind}.added`));
    },
  });

  // The pressed button disappears, and the keyboard must not fall back to the page's start.
  function onChanged(items: ContactListJson): void {
    show(items);
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section id={CONTACT_LISTS[kind].section} className="stack">
      <h2 ref={heading} tabIndex={-1}>
        {t(`customers.lists.${kind}.title`)}
      </h2>
      <ul className="grid bare-list contacts">
        {list.map(({ id, lines }) => (
          <li key={id} className={classes('card', id === mainId && 'main')}>
            <p id={`contact-${id}`}>{lines.join('\n')}</p>
            {id === mainId ? (
              <span
                role="img"
                aria-label={t('customers.lists.main')}
                title={t('customers.lists.main')}
              >
                <Icon name="star" className="filled" />
              </span>
            ) : (
              <ItemAction kind={kind} action="main" id={id} onChanged={onChanged} />
            )}
            {(id !== mainId || kind !== 'email') && (
              <ItemAction kind={kind} action="delete" id={id} onChanged={onChanged} />
            )}
          </li>
        ))}
        <li hidden={isInPage}>
          <Button type="button" icon="plus" className="add" popoverTarget={dialog}>
            {t(`customers.lists.${kind}.new`)}
          </Button>
        </li>
      </ul>
      <FormDialog
        id={dialog}
        title={t(`customers.lists.${kind}.new`)}
        submitText={t('customers.lists.action.create')}
        busy={busy}
        inPageUntil={isInPage ? href(ACCOUNT_PATHS.details) : undefined}
        form={{
          action: href(contactFormPath(kind, 'create')),
          state: isInPage ? state : { ...state, values: { country: initial.values.country } },
          onSubmit,
        }}
      >
        <TypeField kind={kind} />
        {/* The registers' notes about a saved address must not greet the next one. */}
        <ContactFields key={list.length} kind={kind} />
      </FormDialog>
    </section>
  );
}

export default island(ContactList, {
  name: 'customers/ContactList',
  texts: [
    'customers.lists',
    'customers.field',
    'cart.form.companyNumber',
    'cart.form.companyTaxNumber',
    'cart.form.companyVat',
    'ui.country',
    'ui.cancel',
    'ui.close',
  ],
});
