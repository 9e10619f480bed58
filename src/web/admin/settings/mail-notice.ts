import type { MailOutcome } from '../../../shop/mail';
import type { Notice } from '../../core/reply';

const TONES = { sent: 'success', filed: 'warning', failed: 'danger' } as const;

export function mailNotice(outcome: MailOutcome): Notice {
  return {
    phrase: { key: `admin-settings.mail.${outcome.kind}`, values: outcome },
    tone: TONES[outcome.kind],
  };
}
