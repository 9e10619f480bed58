/** `src/web/core/page-renderer.ts` brings the document, and the plugin adds the area's tags. */
export default function onRenderHtml({ documentHtml }: { documentHtml: unknown }): object {
  return { documentHtml };
}
