import type { ComponentProps, ReactElement } from 'react';
import { Icon } from './Icon';
import { classes } from './classes';
import type { IconName } from './icon-names';

interface Look {
  look?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'large';
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
}

function classOf({
  look = 'secondary',
  size,
  label,
  className,
}: Look & { className?: string }): string | undefined {
  return classes('button', look, size, label && 'icon-only', className);
}

export type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

/** Submits its form unless `type` says otherwise. */
export function Button(props: ButtonProps): ReactElement {
  const { look, size, icon, label, busy, className, children, ...rest } = props;
  return (
    <button
      className={classOf({ look, size, label, className })}
      aria-label={label}
      title={label}
      aria-busy={busy || undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button on a line of its own in a form, which would stretch a bare one to its width. */
export function FormButton(props: ButtonProps): ReactElement {
  return (
    <div>
      <Button {...props} />
    </div>
  );
}

export function LinkButton(props: Look & ComponentProps<'a'>): ReactElement {
  const { look, size, icon, label, className, children, ...rest } = props;
  return (
    <a
      className={classOf({ look, size, label, className })}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A link in place of a popover's button, shown only with neither popovers nor scripts. */
export function StandInLink({ className, ...rest }: Look & ComponentProps<'a'>): ReactElement {
  return <LinkButton hidden className={classes('stand-in', className)} {...rest} />;
}
