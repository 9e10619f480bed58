/** What is left of an invoice's number when a payer makes it a variable symbol. */
export function digitsOf(text: string): string {
  return text.replace(/\D/g, '').replace(/^0+/, '');
}
