import type { ReactElement } from 'react';
import type { Intent } from '../../src/common/security';

export function IntentFields({ intent }: { intent: Intent }): ReactElement[] {
  return Object.entries(intent)
    .filter(([, value]) => value)
    .map(([name, value]) => <input key={name} type="hidden" name={name} value={value} />);
}
