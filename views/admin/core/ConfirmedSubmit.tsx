import { type ReactElement, useId } from 'react';
import { Button, FormButton, type ButtonProps } from '../../../src/ui/Button';
import { Dialog } from '../../../src/ui/Dialog';

interface ConfirmedSubmitProps extends Omit<ButtonProps, 'children'> {
  confirm: string;
  children: string;
}

/** Asks first, then posts the form that it stands in, with all that was typed there. */
export function ConfirmedSubmit(props: ConfirmedSubmitProps): ReactElement {
  const { confirm, children, ...button } = props;
  const dialogId = useId();
  return (
    <>
      <Button type="button" popoverTarget={dialogId} {...button}>
        {children}
      </Button>
      <Dialog id={dialogId} title={children}>
        <div className="stack">
          <p>{confirm}</p>
          <FormButton look="primary">{children}</FormButton>
        </div>
      </Dialog>
    </>
  );
}
