import { escapeInject } from 'vite-plugin-ssr/server';

/** An empty document, to which the plugin adds the tags. */
export default function onRenderHtml(): ReturnType<typeof escapeInject> {
  return escapeInject`<!DOCTYPE html><html><head></head><body></body></html>`;
}
