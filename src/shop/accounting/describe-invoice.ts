/** Turns a frozen invoice into what the accounting formats write. Nothing is priced again. */
import { type Address, fullName } from '../../common/addresses';
import { PAYMENT, SPOT_PAYMENT, paymentName } from '../../common/delivery';
import { giftCardsIn } from '../../common/gift-cards';
import { type VatTotal, spread, sum } from '../../common/money';
import type { Translate } from '../../common/phrases';
import { amountOf } from '../../common/quantities';
import { netOf } from '../../common/totals';
import type {
  AccountingDocument,
  DocumentLine,
  DocumentRate,
  Party,
  PaymentKind,
  Place,
} from '../../formats/accounting';
import { translator } from '../../platform/translations';
import type { Invoice, InvoiceLine } from '../invoices';
import { taxNotes } from '../documents';

const PAYMENT_KINDS = new Map<number | null, PaymentKind>([
  [PAYMENT.cashOnDelivery, 'on_delivery'],
  [PAYMENT.transfer, 'transfer'],
  [PAYMENT.invoice, 'transfer'],
  [PAYMENT.card, 'card'],
  [SPOT_PAYMENT.card, 'card'],
  [SPOT_PAYMENT.cash, 'cash'],
]);

function placeOf(
  t: Translate,
  address: Pick<Address, 'street' | 'town' | 'zip' | 'country'>,
): Place {
  const { street, town, zip, country } = address;
  return {
    street,
    town,
    zip,
    country: country.toUpperCase(),
    countryName: t(`ui.country.${country}`),
  };
}

/** A Slovak VAT number is the DIČ behind `SK`. That of a VAT group begins with 7, and is no member's. */
function taxNumbersOf(typed: string): Pick<Party, 'taxNumber' | 'vatNumber'> {
  const number = typed.replace(/\s/g, '').toUpperCase();
  const [, taxNumber = ''] = /^(?:SK(?!7))?(\d{10})$/.exec(number) ?? [];
  return { taxNumber, vatNumber: /^[A-Z]{2}/.test(number) ? number : '' };
}

function sellerOf(t: Translate, { seller }: Invoice): AccountingDocument['seller'] {
  const { register, iban, swift } = seller;
  const { taxNumber, vatNumber } = taxNumbersOf(seller.vatNumber);
  return {
    ...placeOf(t, seller),
    ...{ register, iban, swift, vatNumber },
    company: seller.name,
    person: '',
    companyNumber: seller.companyNumber.replace(/\s/g, ''),
    taxNumber: seller.taxNumber.replace(/\s/g, '') || taxNumber,
  };
}

function buyerOf(t: Translate, { buyer }: Invoice): Party {
  const { taxNumber, vatNumber } = taxNumbersOf(buyer.companyVat);
  return {
    ...placeOf(t, buyer),
    taxNumber: buyer.companyTaxNumber || taxNumber,
    vatNumber,
    company: buyer.companyName,
    person: fullName(buyer),
    companyNumber: buyer.companyNumber,
  };
}

/** VAT was taken once from each rate's sum, so its lines share it out to the cent. */
function describeLines(lines: InvoiceLine[], rates: VatTotal[], untaxed?: string): DocumentLine[] {
  const shares = new Map(
    rates.map(({ rate, vat }) => {
      const weights = lines
        .filter((line) => line.vat_rate === rate)
        .map((line) => Math.abs(line.total));
      return [rate, spread(vat, weights)];
    }),
  );
  return lines.flatMap(({ name, code, vat_rate: rate, ...line }) => {
    if (line.kind === 'alignment') return [];
    const quantity = Math.abs(line.quantity);
    const gross = Math.abs(line.total);
    const vat = rate === null ? 0 : (shares.get(rate)?.shift() ?? 0);
    const net = gross - vat;
    const netDiscount =
      line.discount === 0 ? 0 : Math.max(0, amountOf(line.unit_net, quantity) - net);
    return {
      name,
      code,
      quantity,
      unit: line.sold_by ?? 'ks',
      ...(rate === null ? { rate: 0, untaxed } : { rate }),
      net,
      vat,
      gross,
      netDiscount,
    };
  });
}

/** Where all is outside VAT, gift cards need no sum of their own. */
function withGiftCards(rates: VatTotal[], amount: number, untaxed?: string): DocumentRate[] {
  if (amount === 0) return rates;
  const gross = amount + (untaxed ? 0 : sum(rates.map((each) => each.gross)));
  return [...(untaxed ? rates : []), { rate: 0, net: gross, vat: 0, gross, untaxed }];
}

export function describeInvoice(invoice: Invoice, isPaid = false, prepaid = 0): AccountingDocument {
  const { number, currency, tax_regime: regime, exchange_rate: crownsPerEuro } = invoice;
  const t = translator(invoice.language);
  const upwards = (amount: number): number => (invoice.kind === 'invoice' ? amount : 0 - amount);
  const rates = invoice.vat_totals.map(({ rate, net, vat, gross }) => ({
    rate,
    net: upwards(net),
    vat: upwards(vat),
    gross: upwards(gross),
  }));
  const reasons = invoice.reason ? [`${t(`documents.reason.${invoice.reason}`)}.`] : [];
  const isUntaxed = regime === 'none' || regime === 'exempt';
  const untaxed = regime === 'none' ? undefined : t('gift-cards.taxNote');
  return {
    ...{ number, currency, regime },
    rates: withGiftCards(rates, upwards(giftCardsIn(invoice)), untaxed),
    corrects: invoice.corrects ?? undefined,
    title: t(`documents.title.${invoice.kind}`, { number }),
    note: [...reasons, ...taxNotes({ invoice, t })].join(' '),
    orderNumber: String(invoice.order_number),
    issuedOn: invoice.issued_on,
    suppliedOn: invoice.supplied_on,
    dueOn: invoice.due_on ?? undefined,
    exemption: isUntaxed ? t(`documents.regime.${regime}`) : undefined,
    taxCountry: invoice.tax_country.toUpperCase(),
    seller: sellerOf(t, invoice),
    buyer: buyerOf(t, invoice),
    delivery: placeOf(t, invoice.delivery_address),
    payment: {
      kind: PAYMENT_KINDS.get(invoice.payment) ?? 'other',
      name: paymentName(t, invoice.payment),
      isPaid,
      prepaid,
      prepaidName: t('gift-cards.totals.share'),
    },
    lines: describeLines(invoice.lines, rates, untaxed),
    net: upwards(netOf(invoice)),
    vat: upwards(invoice.vat),
    alignment: upwards(invoice.alignment),
    total: upwards(invoice.total),
    exchange:
      crownsPerEuro === null ? undefined : { crownsPerEuro, vatInEuros: upwards(invoice.vat_eur) },
  };
}
