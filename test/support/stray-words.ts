/** What a shopkeeper who reads Slovak should never meet. */
const KINDS = {
  id: /(?<![\w&])#\d+\b|\s(method|company|payment|category|product) \d+/,
  variable: /\b[A-Za-z]+(_[A-Za-z0-9]+)+\b|\b[a-z]{2,}[A-Z][a-z]+\w*|\b[a-z]+:(read|write)\b/,
  key: /\b(order|payment|invoice|product|stock|shop|mail|look)\.(?!sk|cz|test|example|xml|csv)[a-z]{3,}\b/,
  english: /\b(the|is|was|has|not|with|of|cannot|failed|invalid|error|true|false|null|NaN)\b/i,
};

/** Names that other services and formats use, and that the owner must give or find there. */
const FOREIGN =
  /\b(DELIVERY_ID|ITEM_ID|DELIVERY_DATE|utm_\w+)\b|\((order|payment|invoice|product|stock)\.\w+\)/g;

/** Code, addresses, what was typed or translated, and what is folded away for the server's operator. */
const NOT_PROSE = 'script, style, textarea, code, pre, [data-part][lang], .for-operator';

/** The ids, names from the code and English words on a Slovak page. It changes the page. */
export function strayWords(page) {
  page.$(NOT_PROSE).remove();
  page.$('main *').after(' ');
  const words = page
    .words()
    .replace(FOREIGN, '')
    .replace(/https?:\S+|\S+@\S+/g, '');
  return Object.entries(KINDS).flatMap(([kind, pattern]) =>
    [...words.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map(
      ({ index }) => `${kind} in "${words.slice(Math.max(0, index - 20), index + 40)}"`,
    ),
  );
}
