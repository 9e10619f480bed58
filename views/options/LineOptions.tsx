import type { ReactElement } from 'react';
import type { ChosenOption } from '../../src/common/options';
import { useLocale } from '../../src/ui/locale';

interface LineOptionsProps {
  options?: ChosenOption[];
  isNoWithdrawal?: boolean;
}

/** What stands under a line's name. */
export function LineOptions(props: LineOptionsProps): ReactElement | null {
  const { t } = useLocale();
  const { options = [] } = props;
  if (options.length === 0 && !props.isNoWithdrawal) return null;
  return (
    <small className="line-options">
      {options.map(({ id, name, value }) => (
        <span key={id}>
          <span className="muted">{value ? `${name}:` : name}</span> {value}{' '}
        </span>
      ))}
      {props.isNoWithdrawal && <span className="muted">{t('options.noWithdrawal')}</span>}
    </small>
  );
}
