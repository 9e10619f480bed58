import type { ReactElement, ReactNode } from 'react';
import { formatDate } from '../../src/common/dates';
import { formatIban } from '../../src/common/iban';
import type { Transfer } from '../../src/shop/documents';
import { Button, LinkButton } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { Facts } from '../../src/ui/Facts';
import { useLocale } from '../../src/ui/locale';

const DIALOG_ID = 'qr-payment';

function TransferFacts({ transfer }: { transfer: Transfer }): ReactElement {
  const { t, money } = useLocale();
  return (
    <Facts
      facts={[
        { label: t('orders.transfer.recipient'), value: transfer.recipient },
        { label: 'IBAN', value: formatIban(transfer.iban) },
        transfer.swift && { label: 'SWIFT', value: transfer.swift },
        { label: t('orders.transfer.symbol'), value: transfer.symbol },
        transfer.dueDay && {
          label: t('orders.transfer.dueOn'),
          value: formatDate(transfer.dueDay),
        },
        {
          label: t('orders.transfer.amount'),
          value: money(transfer.amount, transfer.currency),
          isTotal: true,
        },
      ]}
    />
  );
}

/** A phone cannot scan its own screen, so the code can be saved for the bank's app to open. */
function QrDialog({ transfer }: { transfer: Transfer }): ReactElement {
  const { t, href } = useLocale();
  const picture = href(transfer.qrPath);
  return (
    <Dialog id={DIALOG_ID} title={t('orders.transfer.qr')}>
      <div className="stack">
        <p className="muted">{t('orders.transfer.scan')}</p>
        <img
          className="payment-qr"
          src={picture}
          alt={t('orders.transfer.qrAlt', { standard: transfer.standard })}
          width={240}
          height={240}
          loading="lazy"
        />
        <TransferFacts transfer={transfer} />
        <LinkButton icon="download" href={picture} download={`qr-${transfer.symbol}.png`}>
          {t('orders.transfer.save')}
        </LinkButton>
      </div>
    </Dialog>
  );
}

export function TransferDetails({
  transfer,
  children,
}: {
  transfer: Transfer;
  children?: ReactNode;
}): ReactElement {
  const { t } = useLocale();
  return (
    <section className="card stack">
      <div className="row between">
        <h2>{t('orders.transfer.title')}</h2>
        <Button type="button" look="primary" icon="qr-code" popoverTarget={DIALOG_ID}>
          {t('orders.transfer.qr')}
        </Button>
      </div>
      <TransferFacts transfer={transfer} />
      {children}
      <QrDialog transfer={transfer} />
    </section>
  );
}
