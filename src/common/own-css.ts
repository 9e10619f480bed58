const COMMENT = String.raw`/\*[^]*?(?:\*/|$)`;
const STRING = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const NAME = String.raw`(?:[\w-]|\\[0-9a-f]{1,6}\s?|\\[^])+`;
/** Its group holds what stands bare between brackets, as an address may. */
const WORD = String.raw`@?${NAME}(?:\(([^()"']*)\))?`;
/** A string after `=` is part of a selector, such as `[href^='https:']`, and loads nothing. */
const TOKENS = new RegExp(`${COMMENT}|=\\s*(?:${STRING})|(${STRING})|${WORD}`, 'gi');

/** As a browser reads it: escapes resolved, and without the white space that an address ignores. */
function plain(text: string): string {
  return text
    .replace(/\\([0-9a-f]{1,6})|\\([^])/gi, (_, code?: string, letter: string = '') =>
      code ? String.fromCharCode(Math.min(parseInt(code, 16), 0xffff)) : letter,
    )
    .replace(/[^!-\uffff]/g, '');
}

/**
 * The first thing by which a style sheet would load from another site. The content security policy
 * stops most of these too, but it is open to a configured map or tag, and it tells the owner nothing.
 */
export function outsideReference(css: string): string | undefined {
  for (const [token, quoted, bare] of css.matchAll(TOKENS)) {
    const address = plain(quoted?.slice(1) ?? bare ?? '');
    if (/^(https?:|[/\\]{2})/i.test(address) || /^@import/i.test(plain(token))) return token;
  }
  return undefined;
}
