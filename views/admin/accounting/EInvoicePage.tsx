import type { ReactElement } from 'react';
import { fullName } from '../../../src/common/addresses';
import { formatDate, formatDateTime } from '../../../src/common/dates';
import { STAFF_ENDINGS, eInvoicePath, isOpenState } from '../../../src/common/e-invoices';
import type { FormState } from '../../../src/common/forms';
import { explainFault } from '../../../src/common/service-faults';
import type { EInvoiceStanding } from '../../../src/shop/accounting';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, ConfirmedSubmit, PageHead, Panel } from '../core';
import { EInvoiceBadge, STATE_TONES } from './EInvoiceBadge';

type EInvoiceProps = EInvoiceStanding & { state: FormState };

const TEXTS = 'admin-accounting.electronic';

/** The text that says what to do, and the page on which to do it, if it is another. */
function adviceOf(props: EInvoiceProps): { name: string; path?: string } {
  const { row, hasProvider, waitsFor, lacksOwnTaxNumber } = props;
  if (!isOpenState(row.state)) return { name: row.state };
  if (lacksOwnTaxNumber) return { name: 'ownTaxNumber', path: '/admin/settings/company' };
  if (row.state === 'waiting' && waitsFor) return { name: 'after', path: eInvoicePath(waitsFor) };
  if (row.state !== 'no_provider') return { name: row.state };
  return hasProvider ? { name: 'unsent' } : { name: row.state, path: '/admin/settings/einvoice' };
}

function Advice(props: EInvoiceProps): ReactElement {
  const { t, href } = useLocale();
  const { state, fault } = props.row;
  const { name, path } = adviceOf(props);
  return (
    <Alert tone={STATE_TONES[state]}>
      <p>
        {t(`${TEXTS}.advice.${name}`)}{' '}
        {path && <a href={href(path)}>{t(`${TEXTS}.link.${name}`)}</a>}
      </p>
      {fault && isOpenState(state) && (
        <p>{t(`${TEXTS}.fault`, { cause: explainFault(t, fault) })}</p>
      )}
    </Alert>
  );
}

function Details({ invoice, row, taxNumber }: EInvoiceProps): ReactElement {
  const { t, href, money } = useLocale();
  const { buyer, number, order_id, order_number } = invoice;
  const download = (
    <LinkButton icon="download" href={href(`/moje/faktury/${number}/ubl`)}>
      XML
    </LinkButton>
  );
  return (
    <Panel title={t(`admin-orders.kind.${invoice.kind}`)} actions={download}>
      <Facts
        facts={[
          { label: t('admin-orders.customer'), value: buyer.companyName || fullName(buyer) },
          buyer.companyNumber && {
            label: t('cart.form.companyNumber'),
            value: buyer.companyNumber,
          },
          taxNumber && { label: t('cart.form.companyTaxNumber'), value: taxNumber },
          {
            label: t('admin-orders.column.order'),
            value: <a href={href(`/admin/orders/${order_id}`)}>{order_number}</a>,
          },
          { label: t('admin-orders.column.total'), value: money(invoice.total, invoice.currency) },
          row.settled_at === null
            ? { label: t(`${TEXTS}.dueOn`), value: formatDate(invoice.issued_on) }
            : { label: t(`${TEXTS}.settledAt`), value: formatDateTime(row.settled_at) },
          row.provider_id && { label: t(`${TEXTS}.providerId`), value: row.provider_id },
        ]}
      />
    </Panel>
  );
}

function Sending(props: EInvoiceProps): ReactElement {
  const { invoice, row, state, taxNumber, hasProvider, mayRewrite } = props;
  const { t, href } = useLocale();
  const label = t(row.xml === null ? `${TEXTS}.send` : `${TEXTS}.sendAgain`);
  const hint = taxNumber ? undefined : t(`${TEXTS}.taxNumberHint`);
  const mayHaveArrived = hasProvider && ['unsure', 'earlier', 'no_provider'].includes(row.state);
  return (
    <Panel title={t(`${TEXTS}.sending`)}>
      <Form id="send" action={href(`${eInvoicePath(invoice.id)}/send`)} state={state}>
        <TextField
          name="taxNumber"
          inputMode="numeric"
          readOnly={!mayRewrite}
          label={t(`${TEXTS}.taxNumber`)}
          hint={mayRewrite ? hint : t(`${TEXTS}.frozen`)}
        />
        <div className="row">
          {mayHaveArrived ? (
            <ConfirmedSubmit look="primary" icon="send" confirm={t(`${TEXTS}.confirm.send`)}>
              {label}
            </ConfirmedSubmit>
          ) : (
            <Button look="primary" icon={hasProvider ? 'send' : 'check'}>
              {hasProvider ? label : t('ui.save')}
            </Button>
          )}
        </div>
      </Form>
    </Panel>
  );
}

function Endings({ invoice }: EInvoiceProps): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t(`${TEXTS}.endings`)}>
      <div className="row">
        {STAFF_ENDINGS.map((ending) => (
          <ActionButton
            key={ending}
            action="/admin/invoices/electronic/end"
            fields={{ ids: invoice.id, ending }}
            confirm={t(`${TEXTS}.confirm.${ending}`)}
          >
            {t(`${TEXTS}.end.${ending}`)}
          </ActionButton>
        ))}
      </div>
    </Panel>
  );
}

export function EInvoicePage(props: EInvoiceProps): ReactElement {
  const { t } = useLocale();
  const { invoice, row } = props;
  return (
    <div className="stack record">
      <PageHead
        title={t(`${TEXTS}.title`, { number: invoice.number })}
        back="/admin/invoices"
        badges={<EInvoiceBadge state={row.state} />}
      />
      <Advice {...props} />
      <Details {...props} />
      {isOpenState(row.state) && (
        <>
          <Sending {...props} />
          <Endings {...props} />
        </>
      )}
    </div>
  );
}
