import type { ReactElement } from 'react';
import { type ChosenOption, optionTexts } from '../../src/common/options';
import { useLocale } from '../../src/ui/locale';

interface LineOptionsProps {
  options?: ChosenOption[];
  isNoWithdrawal?: boolean;
}

/** What stands under a line's name. */
export function LineOptions(props: LineOptionsProps): ReactElement | null {
  const { t } = useLocale();
  const texts = optionTexts(props.options ?? []);
  if (texts.length === 0 && !props.isNoWithdrawal) return null;
  return (
    <small className="line-options">
      {texts.map((text, index) => (
        <span key={index}>{text} </span>
      ))}
      {props.isNoWithdrawal && <span className="muted">{t('options.noWithdrawal')}</span>}
    </small>
  );
}
