// Apart from `paths.ts`, since a page's first scripts need these and none of those.

/** The target if it is a path on this site; a redirect never leads anywhere else. */
export function ownPath(target: unknown): string | undefined {
  const isOwn = typeof target === 'string' && /^\/(?![/\\])[^\\\s\p{Cc}]*$/u.test(target);
  return isOwn ? target : undefined;
}

/** Adds the parameters that have a value. */
export function withQuery(
  path: string,
  parameters: Record<string, string | number | undefined>,
): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined && value !== '') query.set(name, String(value));
  }
  const text = query.toString();
  return text ? `${path}?${text}` : path;
}
