const ATTRIBUTES = {
  ariaBusy: 'aria-busy',
  ariaCurrent: 'aria-current',
  ariaPressed: 'aria-pressed',
  ariaValueText: 'aria-valuetext',
};

function reflect(property: keyof typeof ATTRIBUTES): void {
  const attribute = ATTRIBUTES[property];
  Object.defineProperty(Element.prototype, property, {
    get(this: Element) {
      return this.getAttribute(attribute);
    },
    set(this: Element, value: string | null) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
  // What the page's first script has set by now lies on the elements as plain properties.
  for (const element of document.querySelectorAll('*')) {
    if (!Object.hasOwn(element, property)) continue;
    const value = element[property];
    Reflect.deleteProperty(element, property);
    element[property] = value;
  }
}

/** Before Firefox 119 these properties set no attribute, so no spinner turns and no heart fills. */
export function reflectAriaProperties(): void {
  if ('ariaBusy' in Element.prototype) return;
  for (const property of Object.keys(ATTRIBUTES)) reflect(property as keyof typeof ATTRIBUTES);
}
