/** By the country and the bank's code in an IBAN: the banks that keep businesses' accounts. */
const BICS: Record<string, string | undefined> = {
  SK0200: 'SUBASKBX',
  SK0900: 'GIBASKBX',
  SK1100: 'TATRSKBX',
  SK1111: 'UNCRSKBX',
  SK3000: 'SLZBSKBA',
  SK3100: 'LUBASKBX',
  SK5200: 'OTPVSKBX',
  SK5600: 'KOMASK2X',
  SK6500: 'POBNSKBA',
  SK7300: 'INGBSKBX',
  SK7500: 'CEKOSKBX',
  SK8100: 'KOMBSKBA',
  SK8120: 'BSLOSK22',
  SK8130: 'CITISKBA',
  SK8180: 'SPSRSKBA',
  SK8320: 'JTBPSKBA',
  SK8330: 'FIOZSKBA',
  SK8360: 'BREXSKBX',
  CZ0100: 'KOMBCZPP',
  CZ0300: 'CEKOCZPP',
  CZ0600: 'AGBACZPP',
  CZ0800: 'GIBACZPX',
  CZ2010: 'FIOBCZPP',
  CZ2700: 'BACXCZPP',
  CZ3030: 'AIRACZPP',
  CZ5500: 'RZBCCZPP',
  CZ6210: 'BREXCZPP',
};

export function bicOf(iban: string): string | undefined {
  return BICS[iban.slice(0, 2) + iban.slice(4, 8)];
}
