import type { ReactElement } from 'react';
import type { LetterRow } from '../../src/common/letters';
import type { Order } from '../../src/shop/orders';
import { Alert } from '../../src/ui/Alert';
import { useLocale } from '../../src/ui/locale';
import { BackToOrder, CaseFacts } from './parts';

interface ReceiptProps {
  order: Order;
  title: string;
  message: string;
  email: string;
  advice: string[];
  facts: LetterRow[];
  /** Empty while the case is open. */
  outcome: LetterRow[];
}

export function ReceiptPage({
  order,
  title,
  message,
  email,
  advice,
  facts,
  outcome,
}: ReceiptProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="container slim page stack">
      <h1>{title}</h1>
      {outcome.length > 0 ? (
        <div className="card">
          <CaseFacts facts={outcome} />
        </div>
      ) : (
        <>
          <Alert tone="success">
            <strong>{message}</strong>
            <p>{t('claims.mailed', { email })}</p>
          </Alert>
          {advice.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </>
      )}
      <div className="card">
        <CaseFacts facts={facts} />
      </div>
      <BackToOrder order={order} />
    </div>
  );
}
