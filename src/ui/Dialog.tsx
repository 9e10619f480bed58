import type { ComponentProps, ReactElement } from 'react';
import { Button } from './Button';
import { classes } from './classes';
import { useLocale } from './locale';

interface DialogProps extends ComponentProps<'dialog'> {
  id: string;
  title: string;
}

/**
 * Opened without any script by a button whose `popoverTarget` is this id, or by `showPopover()`.
 * Inside an island it needs the text `ui.close`.
 */
export function Dialog({ id, title, className, children, ...rest }: DialogProps): ReactElement {
  const { t } = useLocale();
  return (
    <dialog
      id={id}
      popover="auto"
      className={classes('dialog', className)}
      aria-labelledby={`${id}-title`}
      {...rest}
    >
      <div className="dialog-head">
        <h2 id={`${id}-title`}>{title}</h2>
        <Button
          type="button"
          look="quiet"
          icon="x"
          label={t('ui.close')}
          popoverTarget={id}
          popoverTargetAction="hide"
        />
      </div>
      {children}
    </dialog>
  );
}
