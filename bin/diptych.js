#!/usr/bin/env node
import { existsSync } from 'node:fs';

// Only a checkout has the scripts; there the command always runs today's source.
const compiler = new URL('../scripts/compile.js', import.meta.url);
if (existsSync(compiler)) await (await import(compiler.href)).compileIfStale();

await import(new URL('../dist/node/cli.js', import.meta.url).href);
