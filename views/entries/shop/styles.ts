/** One style sheet for the storefront: the design system, then every feature's own. */
import.meta.glob('../../../src/ui/styles/*.css', { eager: true });
import.meta.glob(['../../**/*.css', '!**/admin/**', '!**/*.lazy.css'], { eager: true });
