/** What the shop's PDFs have in common: the head, the parties and the way to pay. */
import { type Address, addressLines, formatPostcode } from '../../common/addresses';
import { formatIban } from '../../common/iban';
import type { Language } from '../../common/markets';
import { type Currency, type Minor, toMajor } from '../../common/money';
import type { Translate } from '../../common/phrases';
import { slugify } from '../../common/text';
import {
  type PdfBlock,
  type PdfBrand,
  type PdfDocument,
  type PdfParty,
  writePdf,
} from '../../formats/pdf';
import { readImage } from '../../platform/images';
import { translator } from '../../platform/translations';
import type { InvoiceSeller } from '../invoices';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import { awaitedPayment, transferFacts, transferOf, transferQrPng } from './transfer';

export interface PdfFile {
  name: string;
  type: 'application/pdf';
  body: Buffer;
}

export type ShopDocument = Omit<PdfDocument, keyof PdfBrand>;

export async function brandOf(shop: Shop): Promise<PdfBrand> {
  const { settings } = shop;
  const logo = settings['shop.logo'];
  const contacts = [new URL(shop.env.baseUrl).host, settings['shop.email'], settings['shop.phone']];
  return {
    author: settings['shop.name'],
    logo: logo ? await readImage(shop.files, logo.file, 480, 'png') : undefined,
    accent: settings['shop.accent'],
    footer: contacts.filter(Boolean).join(' · '),
  };
}

export async function writeShopPdf(shop: Shop, document: ShopDocument): Promise<PdfFile> {
  const body = await writePdf({ ...document, ...(await brandOf(shop)) });
  return { name: `${slugify(document.title)}.pdf`, type: 'application/pdf', body };
}

/** Always with two decimals, also in crowns, so that a column of figures lines up. */
export function moneyWriter(language: Language, currency: Currency): (amount: Minor) => string {
  const format = new Intl.NumberFormat(language, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    signDisplay: 'negative',
  });
  return (amount) => format.format(toMajor(amount));
}

function labelled(t: Translate, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value ? `${t(`documents.party.${key}`)}: ${value}` : [],
  );
}

export function sellerParty(t: Translate, seller: InvoiceSeller): PdfParty {
  const { companyNumber, taxNumber, vatNumber } = seller;
  const town = `${formatPostcode(seller.zip)} ${seller.town}`.trim();
  return {
    title: t('documents.party.seller'),
    address: [seller.name, seller.street, town, t(`ui.country.${seller.country}`)].filter(Boolean),
    details: labelled(t, { companyNumber, taxNumber, vatNumber }),
  };
}

export function sellerSmallPrint(seller: InvoiceSeller): string {
  const account = [formatIban(seller.iban), seller.swift].filter(Boolean).join(', SWIFT ');
  return [seller.register, seller.iban && `IBAN ${account}`].filter(Boolean).join('\n');
}

/** The buyer, and where the goods go if that is elsewhere. */
export function buyerParties(t: Translate, buyer: Address, delivery?: Address): PdfParty[] {
  const linesOf = (address: Address): string[] => [
    ...addressLines(address),
    t(`ui.country.${address.country}`),
  ];
  const vatKey = buyer.companyVat.startsWith('CZ') ? 'czechVatNumber' : 'vatNumber';
  const { companyNumber, companyTaxNumber = '', companyVat } = buyer;
  const taxNumber = companyTaxNumber === companyVat ? '' : companyTaxNumber;
  const details = labelled(t, { companyNumber, taxNumber, [vatKey]: companyVat });
  const parties: PdfParty[] = [
    { title: t('documents.party.buyer'), address: linesOf(buyer), details },
  ];
  if (delivery && linesOf(delivery).join() !== linesOf(buyer).join()) {
    parties.push({ title: t('orders.deliveryAddress'), address: linesOf(delivery) });
  }
  return parties;
}

/** Cash on delivery gets no code: whoever scanned it would pay a second time at the door. */
export async function paymentBlocks(shop: Shop, order: OrderRow): Promise<PdfBlock[]> {
  const transfer = transferOf(shop, order);
  const way = awaitedPayment(order);
  if (!transfer || way === 'on_delivery' || way === 'on_invoice') return [];
  return [
    {
      kind: 'panel',
      title: translator(order.language)('orders.transfer.title'),
      facts: transferFacts(transfer, order.language),
      picture: await transferQrPng(transfer),
      caption: transfer.standard,
    },
  ];
}
