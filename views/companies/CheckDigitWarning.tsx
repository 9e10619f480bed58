import type { ReactElement } from 'react';
import { type CompanyNumbers, checkDigitWarning } from '../../src/common/company-numbers';
import { say } from '../../src/common/phrases';
import { Alert } from '../../src/ui/Alert';
import { useLocale } from '../../src/ui/locale';

export function CheckDigitWarning(props: {
  numbers: Partial<CompanyNumbers>;
}): ReactElement | null {
  const { t } = useLocale();
  const warning = checkDigitWarning(props.numbers);
  return warning ? <Alert tone="warning">{say(t, warning)}</Alert> : null;
}
