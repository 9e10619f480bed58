import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { streamPath } from '../../src/common/streams';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { useFormCall } from '../core/use-form-call';

function MessageForm(props: { streamId: number; state: FormState }): ReactElement {
  const { t, href } = useLocale();
  const { state, busy, onSubmit } = useFormCall({
    path: '/api/video-stream/message',
    initial: props.state,
    onDone(_answer, form) {
      (form.elements.namedItem('text') as HTMLTextAreaElement).value = '';
      form.closest('dialog')?.hidePopover();
      showToast(t('streams.contact.sent'));
    },
  });
  return (
    <Form
      id="stream-message"
      action={href(streamPath(props.streamId))}
      state={state}
      onSubmit={onSubmit}
    >
      <input type="hidden" name="video_stream_id" value={props.streamId} />
      <TextField name="name" label={t('streams.contact.name')} autoComplete="name" />
      <TextAreaField
        name="text"
        label={t('streams.contact.text')}
        hint={t('streams.contact.private')}
        required
      />
      <Button look="primary" icon="send" busy={busy}>
        {t('streams.contact.send')}
      </Button>
    </Form>
  );
}

export default island(MessageForm, { name: 'streams/MessageForm', texts: ['streams.contact'] });
