/** The back office has the design system and its own styles, which no shopper downloads. */
// The query makes these a copy, or the storefront's sheet would be split in two to share them.
import.meta.glob('../../../src/ui/styles/*.css', { eager: true, query: '?admin' });
import.meta.glob(['../../admin/**/*.css', '!**/*.lazy.css'], { eager: true });

export default true;
