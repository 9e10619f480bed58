/**
 * Only for a browser without `popover`. Any that lacks `:has()` or `color-mix()` lacks that too,
 * so the same sheet makes up for all three.
 */
import './older-browsers.lazy.css';
import { apply } from '@oddbird/popover-polyfill/fn';

apply();
