// A module that is made on the spot travels as its own URL.
import { strFromU8, strToU8 } from 'fflate';

export const urlOf = (code: string): string =>
  `data:text/javascript;base64,${btoa(strFromU8(strToU8(code), true))}`;

export const codeAt = (url: string): string =>
  strFromU8(strToU8(atob(url.slice(url.indexOf(',') + 1)), true));
