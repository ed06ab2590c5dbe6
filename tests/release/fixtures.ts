// What release 0.1.0 painted and stored, as record.js wrote it down. These files are never recorded from later code.
import { readFileSync } from 'node:fs';

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const STORED = JSON.parse(String(fixture('stored.json')));
