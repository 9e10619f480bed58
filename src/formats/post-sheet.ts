/** Slovenská pošta's ePodací hárok 3.0, which the owner imports at eph.posta.sk. */
import { fullName } from '../common/addresses';
import type { Day } from '../common/dates';
import { type Minor, toMajor } from '../common/money';
import { type XmlTree, writeXml } from '../common/xml-text';
import type { Consignment, Sender } from '../providers/carriers';

const NAMESPACE = 'http://ekp.posta.sk/LOGIS/Formulare/Podaj_v03';
const KINDS = { parcel: 4, express: 8 };
const POSTAGE = { credit: 1, transfer: 3, cash: 5, invoice: 8, card: 9 };
const COD_TO_ACCOUNT = 5;

export interface PostSheet {
  /** A sheet holds one kind of consignment. */
  kind: keyof typeof KINDS;
  postage: keyof typeof POSTAGE;
  day: Day;
  sender: Sender;
  iban: string;
  /** In euros. One with a `pointCode` has the post office's address. */
  consignments: Consignment[];
}

function euros(amount: Minor): string {
  return toMajor(amount).toFixed(2);
}

function partyOf(party: Sender, organisation: string, country: string): XmlTree {
  return {
    Meno: party.name,
    Organizacia: organisation,
    Ulica: party.street,
    Mesto: party.town,
    PSC: party.zip.replace(/\s/g, ''),
    Krajina: country.toUpperCase(),
    Telefon: party.phone,
    Email: party.email,
  };
}

function consignmentOf(parcel: Consignment, iban: string): XmlTree {
  const { address, email, phone, cod } = parcel;
  const recipient = { ...address, name: fullName(address), email, phone };
  return {
    Adresat: partyOf(recipient, address.companyName, address.country),
    Info: {
      ZasielkaID: parcel.reference,
      Hmotnost: (parcel.weightGrams / 1000).toFixed(3),
      ...(cod > 0 && {
        CenaDobierky: euros(cod),
        CisloUctu: iban,
        SymbolPrevodu: parcel.reference,
      }),
      Poznamka: parcel.reference,
    },
    PouziteSluzby: parcel.pointCode ? { Sluzba: 'PR' } : undefined,
  };
}

export function writePostSheet(sheet: PostSheet): Buffer {
  const { consignments, sender, iban } = sheet;
  const content = writeXml({
    InfoEPH: {
      Mena: 'EUR',
      TypEPH: 1,
      EPHID: '',
      Datum: sheet.day.replaceAll('-', ''),
      PocetZasielok: consignments.length,
      Uhrada: { SposobUhrady: POSTAGE[sheet.postage], SumaUhrady: euros(0) },
      DruhPPP: consignments.some((parcel) => parcel.cod > 0) ? COD_TO_ACCOUNT : undefined,
      DruhZasielky: KINDS[sheet.kind],
      Odosielatel: { OdosielatelID: '', ...partyOf(sender, '', 'sk'), CisloUctu: iban },
    },
    Zasielky: { Zasielka: consignments.map((parcel) => consignmentOf(parcel, iban)) },
  });
  const root = `<EPH verzia="3.0" xmlns="${NAMESPACE}">${content}</EPH>`;
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`);
}
