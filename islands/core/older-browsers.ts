/**
 * Only for a browser without `popover`. Any that lacks `:has()`, `color-mix()` or `ariaBusy` lacks
 * that too, so this makes up for them all.
 */
import './older-browsers.lazy.css';
import { apply } from '@oddbird/popover-polyfill/fn';
import { reflectAriaProperties } from './aria-properties';

apply();
reflectAriaProperties();
