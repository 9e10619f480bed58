import { type ReactElement, type SubmitEvent, type SyntheticEvent, useState } from 'react';
import { ACCOUNT_PATHS, LARGEST_AVATAR } from '../../src/common/account';
import { Button } from '../../src/ui/Button';
import { PostForm } from '../../src/ui/Form';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { CallFailure, call } from '../core/api';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { Avatar } from './Avatar';
import { showError, showRefusal } from './feedback';

const CALL = '/api/consumer/avatar';

/** With scripts a chosen file is sent at once; without them a button sends it. */
function AvatarForm(props: { avatar: string | null }): ReactElement {
  const { t, href } = useLocale();
  const [avatar, setAvatar] = useState(props.avatar);
  const [busy, setBusy] = useState(false);

  async function send(body?: FormData): Promise<void> {
    setBusy(true);
    try {
      setAvatar((await call<typeof props>(CALL, body, body ? 'POST' : 'DELETE')).avatar);
      showToast(t(body ? 'customers.avatar.saved' : 'customers.avatar.deleted'));
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
      showRefusal(
        error,
        t(body ? 'customers.avatar.uploadFailed' : 'customers.avatar.deleteFailed'),
      );
    } finally {
      setBusy(false);
    }
  }

  function onChosen({ currentTarget: input }: SyntheticEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (!file || !input.form) return;
    if (file.size > LARGEST_AVATAR) showError(t('customers.avatar.tooLarge'));
    else void send(new FormData(input.form));
    input.form.reset();
  }

  function onDelete(event: SubmitEvent): void {
    event.preventDefault();
    void send();
  }

  const action = href(ACCOUNT_PATHS.avatar);
  return (
    <div className="row">
      <Avatar source={avatar} alt={t('customers.avatar.title')} />
      <PostForm className="row avatar-form" action={action} encType="multipart/form-data">
        <label className="button secondary small needs-js" htmlFor="avatar" aria-busy={busy}>
          <Icon name="upload" />
          {t('customers.avatar.upload')}
        </label>
        <input
          id="avatar"
          type="file"
          name="avatar"
          accept="image/*"
          aria-label={t('customers.avatar.upload')}
          onInput={onChosen}
        />
        <Button size="small" icon="upload" className="without-js">
          {t('customers.avatar.upload')}
        </Button>
      </PostForm>
      {avatar && (
        <PostForm action={`${action}/odstranit`} onSubmit={onDelete}>
          <Button look="quiet" size="small" icon="trash-2" label={t('customers.avatar.delete')} />
        </PostForm>
      )}
    </div>
  );
}

export default island(AvatarForm, { name: 'customers/AvatarForm', texts: ['customers.avatar'] });
