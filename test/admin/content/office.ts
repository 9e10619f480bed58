export { ADMIN, idOf, save, squareOf } from '../products/office';

export const UNSAFE_HTML =
  '<p onclick="run()">Pletieme <strong>šál</strong></p><script>run()</script><a href="javascript:run()">tu</a>';

/** Posts a page's form as it stands, with these changes and files, to its own or another address. */
export function post(staff, page, changes = {}, suffix = '') {
  const form = page.$('#edit');
  const body = new FormData();
  for (const { name, value } of form.serializeArray()) {
    if (!(name in changes)) body.append(name, value);
  }
  for (const [name, value] of Object.entries(changes)) {
    body.append(name, value instanceof File ? value : String(value));
  }
  return staff.post(form.attr('action') + suffix, body);
}

export function faultsOf(page): string[] {
  return page
    .$('#edit [aria-invalid]')
    .toArray()
    .map((field) => field.attribs.name);
}

export function namesIn(page): string[] {
  return page
    .$('tbody td:first-child a')
    .toArray()
    .map((link) => page.$(link).text());
}
