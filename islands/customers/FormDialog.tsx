import type { ReactElement, ReactNode } from 'react';
import { Button, LinkButton } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { Form, type FormProps } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';

interface FormDialogProps {
  id: string;
  title: string;
  submitText: string;
  busy?: boolean;
  /**
   * No markup can open a dialog, so a form that came back refused stands in the page instead.
   * This is where cancelling it leads.
   */
  inPageUntil?: string;
  form: FormProps;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { id, title, inPageUntil } = props;
  const { t } = useLocale();
  const form = (
    <Form id={`${id}-form`} {...props.form}>
      {props.children}
      <div className="row">
        <Button look="primary" busy={props.busy}>
          {props.submitText}
        </Button>
        {inPageUntil ? (
          <LinkButton href={inPageUntil}>{t('ui.cancel')}</LinkButton>
        ) : (
          <Button type="button" popoverTarget={id} popoverTargetAction="hide">
            {t('ui.cancel')}
          </Button>
        )}
      </div>
    </Form>
  );
  if (!inPageUntil) {
    return (
      <Dialog id={id} title={title}>
        {form}
      </Dialog>
    );
  }
  return (
    <div className="card stack">
      <h2>{title}</h2>
      {form}
    </div>
  );
}
