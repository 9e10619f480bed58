import { IBAN } from '../support/orders';

const DAY = '2026-03-10';
const major = (cents) => (Math.abs(cents) / 100).toFixed(2);
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tag = (name, text) => (text ? `<${name}>${text}</${name}>` : '');
const direction = (amount) => tag('CdtDbtInd', amount < 0 ? 'DBIT' : 'CRDT');

function camtDetails(payment, version, currency) {
  const { symbol = '', endToEnd = `/VS${symbol}/SS/KS0308`, payer = 'Jana Kováčová' } = payment;
  const amount = `<Amt Ccy="${currency}">${major(payment.amount)}</Amt>`;
  const name = tag('Nm', escape(payer));
  const structured = tag('Strd', tag('CdtrRefInf', tag('Ref', payment.structured)));
  return tag(
    'TxDtls',
    tag('Refs', tag('EndToEndId', endToEnd)) +
      (version === 2 ? tag('AmtDtls', tag('TxAmt', amount)) : amount) +
      tag('RltdPties', tag('Dbtr', version === 2 ? name : tag('Pty', name))) +
      tag('RmtInf', tag('Ustrd', escape(payment.message ?? '')) + structured),
  );
}

function camtEntry(payment, version) {
  const { amount, currency = 'EUR', status = 'BOOK', day = DAY, batch = [payment] } = payment;
  return `<Ntry><Amt Ccy="${currency}">${major(amount)}</Amt>${direction(amount)}
    ${tag('RvslInd', payment.isReversal)}${tag('Sts', version === 2 ? status : tag('Cd', status))}
    <BookgDt><Dt>${day}</Dt></BookgDt>${tag('AcctSvcrRef', payment.id)}<BkTxCd/>
    <NtryDtls>${batch.map((part) => camtDetails(part, version, currency)).join('')}</NtryDtls></Ntry>`;
}

/** Amounts are cents. `from` and `to` are days, and `made` is a moment. */
export function camt(payments, options = {}) {
  const { version = 2, iban = IBAN, from = DAY, to = DAY, made = '2026-12-01T02:00:00' } = options;
  return `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.0${version}"><BkToCstmrStmt>
  <GrpHdr><MsgId>1</MsgId><CreDtTm>${made}</CreDtTm></GrpHdr>
  <Stmt><Id>1</Id><CreDtTm>${made}</CreDtTm>
    <FrToDt><FrDtTm>${from}T00:00:00</FrDtTm><ToDtTm>${to}T23:59:59</ToDtTm></FrToDt>
    <Acct><Id><IBAN>${iban}</IBAN></Id><Ccy>EUR</Ccy></Acct>
    <Bal><Tp><CdOrPrtry><Cd>CLBD</Cd></CdOrPrtry></Tp><Amt Ccy="EUR">0</Amt>
      <CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>${to}</Dt></Dt></Bal>
    ${payments.map((payment) => camtEntry(payment, version)).join('\n')}
  </Stmt>
</BkToCstmrStmt></Document>`;
}

export function fio(payments) {
  const column = (value) => (value ? { value } : null);
  const transaction = payments.map(
    ({ amount, symbol, id, day = DAY, payer, currency = 'EUR' }) => ({
      column22: column(id),
      column0: column(`${day}+0100`),
      column1: column(amount / 100),
      column14: column(currency),
      column5: column(symbol && String(symbol)),
      column10: column(payer),
    }),
  );
  const info = { iban: IBAN, currency: 'EUR', dateStart: `${DAY}+0100`, dateEnd: `${DAY}+0100` };
  return JSON.stringify({ accountStatement: { info, transactionList: { transaction } } });
}

export function csv(payments) {
  const rows = payments.map(({ amount, symbol = '', day = DAY, payer = '', currency = 'EUR' }) =>
    [
      day.split('-').reverse().join('.'),
      major(amount).replace('.', ','),
      currency,
      amount < 0 ? 'Debet' : 'Kredit',
      symbol,
      `"${payer.replaceAll('"', '""')}"`,
    ].join(';'),
  );
  return ['Dátum spracovania;Suma;Mena;Typ;Variabilný symbol;Názov protiúčtu', ...rows].join(
    '\r\n',
  );
}
