import type { Language } from '../../common/markets';

/** Owners type ribbons freely, so only the usual ones can be translated for them. */
const COMMON_RIBBONS: Record<Language, string>[] = [
  { sk: 'Novinka', cs: 'Novinka', en: 'New', de: 'Neu', ro: 'Nou', hu: 'Újdonság' },
  {
    sk: 'Bestseller',
    cs: 'Bestseller',
    en: 'Bestseller',
    de: 'Bestseller',
    ro: 'Bestseller',
    hu: 'Sikertermék',
  },
  { sk: 'Tip', cs: 'Tip', en: 'Our pick', de: 'Tipp', ro: 'Recomandat', hu: 'Tipp' },
  { sk: 'Akcia', cs: 'Akce', en: 'Offer', de: 'Aktion', ro: 'Promoție', hu: 'Akció' },
  {
    sk: 'Výpredaj',
    cs: 'Výprodej',
    en: 'Clearance',
    de: 'Ausverkauf',
    ro: 'Lichidare de stoc',
    hu: 'Kiárusítás',
  },
];

export function translateRibbon(ribbon: string, language: Language): string {
  const typed = ribbon.toLowerCase();
  const known = COMMON_RIBBONS.find(({ sk, cs }) =>
    [sk, cs].some((text) => text.toLowerCase() === typed),
  );
  return known?.[language] ?? ribbon;
}
