// A module that is made on the spot travels as its own URL.
import { strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../common/base64.ts';

export const urlOf = (code: string): string => `data:text/javascript;base64,${toBase64(strToU8(code))}`;

export const codeAt = (url: string): string => strFromU8(fromBase64(url.slice(url.indexOf(',') + 1)));
