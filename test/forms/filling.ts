/** Reads a form off a page, and fills it in as a person would who only follows its errors. */
import sharp from 'sharp';

export function picture(background = 'pink') {
  return sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer()
    .then((bytes) => new File([bytes], `${background}.png`));
}

function controlsOf($, form) {
  const id = $(form).attr('id');
  return $(form)
    .find('input,select,textarea,button')
    .not('[form]')
    .add(id ? $(`[form="${id}"]`) : [])
    .not('[disabled],fieldset[disabled] *');
}

/** Each way to send a form from this page: a form has as many as it has buttons. */
export function sendingsOn(page) {
  const { $ } = page;
  return $('form[method=post]')
    .toArray()
    .flatMap((form) =>
      controlsOf($, form)
        .filter('button:not([type=button])')
        .toArray()
        .map((button) => {
          const action = button.attribs.formaction ?? form.attribs.action;
          const isGet = button.attribs.formmethod === 'get';
          return !isGet && { page, form, button, action, controls: controlsOf($, form) };
        }),
    )
    .filter(Boolean);
}

export function sendingAt(page, selector) {
  const [form] = page.$(selector).closest('form');
  const sending = sendingsOn(page).find(
    (each) => each.form === form && !each.button.attribs.formaction,
  );
  if (!sending) throw new Error(`${page.path} has no form at ${selector}`);
  return sending;
}

/** What a browser would post, by name. */
export function valuesOf({ page: { $ }, controls, button }) {
  const values = {};
  for (const control of controls.filter('[name]').toArray()) {
    const { name, type, checked } = control.attribs;
    const isLeftOut =
      (control.tagName === 'button' && control !== button) ||
      (['checkbox', 'radio'].includes(type) && checked === undefined) ||
      type === 'file';
    if (isLeftOut) continue;
    const options = $(control).find('option');
    const [chosen] = options.filter('[selected]').add(options.first()).toArray().reverse();
    const value = chosen ? chosen.attribs.value : (control.attribs.value ?? $(control).val() ?? '');
    (values[name] ??= []).push(value.replace(/\r?\n/g, '\r\n'));
  }
  return values;
}

export function send(visitor, sending, changes = {}, { headers = {}, ...options } = {}) {
  const hasFiles = sending.form.attribs.enctype === 'multipart/form-data';
  const body = hasFiles ? new FormData() : new URLSearchParams();
  for (const [name, value] of Object.entries({ ...valuesOf(sending), ...changes })) {
    for (const each of [value].flat()) body.append(name, each);
  }
  const referer = `${visitor.baseUrl}${sending.page.path}`;
  const init = { method: 'POST', body, headers: { referer, ...headers }, ...options };
  return visitor.request(sending.action, init);
}

async function guess($, control, word) {
  const { type, inputmode, value } = control.attribs;
  if (control.tagName === 'select') return $(control).find('option').last().attr('value');
  if (type === 'checkbox' || type === 'radio') return value;
  if (type === 'file') return picture();
  if (type === 'email') return `${word.toLowerCase()}@shop.test`;
  if (type === 'date') return '2026-03-09';
  return inputmode || type === 'number' ? '1' : word;
}

/** A value for each field that the refused page complains of. */
export async function corrections(refused, word) {
  const { $ } = refused;
  const changes = {};
  for (const control of $('[aria-invalid],fieldset:has(> .field-error) input').toArray()) {
    changes[control.attribs.name] ??= await guess($, control, word);
  }
  return changes;
}

/** The first row of a list, for a form that acts on the chosen ones. */
export function firstRow({ controls }) {
  const [box] = controls.filter('[type=checkbox][name=ids],[type=checkbox][name=keys]');
  return box ? { [box.attribs.name]: box.attribs.value } : {};
}
